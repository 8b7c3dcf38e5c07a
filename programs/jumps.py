from collections import deque

# The input uses squares 0 to 10000. No piece gets
# as far as 100 squares beyond either end.
LOW, HIGH = -100, 10100
# a[p] counts the pieces on square p. A negative
# index counts from the end of the list.
a = [0] * (HIGH - LOW + 1)
towers = deque()  # squares with three or more
for _ in range(int(input())):
    p, count = map(int, input().split())
    a[p] = count
    if count >= 3:
        towers.append(p)

# Phase 1: Lower the towers.
while towers:
    p = towers.popleft()
    k = a[p] // 3
    for q in (p - 2, p + 2):
        if a[q] < 3 <= a[q] + k:
            towers.append(q)
    # Three, used k times at once.
    a[p] %= 3; a[p - 2] += k; a[p + 2] += k

# Phase 2: Tidy up, from right to left. All is
# final to the right of p, so after each rule p
# goes back to the rightmost new piece.
p = HIGH - 2  # a rule reaches two squares away
while p >= LOW + 2:
    if a[p] > 0 and a[p + 1] > 0:  # Merge
        a[p] -= 1; a[p + 1] -= 1; a[p + 2] += 1
        p += 2
    elif a[p] >= 3:  # Three
        a[p] -= 3; a[p - 2] += 1; a[p + 2] += 1
        p += 2
    elif a[p] == 2 and a[p - 1] == 0:
        # Split. If p - 1 had a piece, we would move
        # on, and Merge would take one of the two.
        a[p] -= 2; a[p - 2] += 1; a[p + 1] += 1
        p += 1
    else:
        p -= 1

print(*[p for p in range(LOW, HIGH) if a[p] > 0])
