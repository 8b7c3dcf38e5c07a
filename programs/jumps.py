from collections import deque

# a[p] counts the pieces on square p, from -100 on:
# a negative index counts from the end of the list.
a = [0] * 10200
towers = deque()  # squares with three or more
for _ in range(int(input())):
    p, count = map(int, input().split())
    a[p] = count
    if count >= 3:
        towers.append(p)

while towers:
    p = towers.popleft()
    k = a[p] // 3
    for q in (p - 2, p + 2):
        if a[q] < 3 <= a[q] + k:
            towers.append(q)
    a[p] %= 3; a[p - 2] += k; a[p + 2] += k

# Right of p all is final, so a rule moves p back.
p = 10090
while p > -90:
    if a[p] > 0 and a[p + 1] > 0:
        a[p] -= 1; a[p + 1] -= 1; a[p + 2] += 1
        p += 2
    elif a[p] >= 3:
        a[p] -= 3; a[p - 2] += 1; a[p + 2] += 1
        p += 2
    elif a[p] == 2 and a[p - 1] == 0:
        a[p] -= 2; a[p - 2] += 1; a[p + 1] += 1
        p += 1
    else:
        p -= 1

print(*[p for p in range(-100, 10100) if a[p] > 0])
