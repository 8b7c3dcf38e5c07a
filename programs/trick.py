import sys

n = int(input())
if n == 2:  # no picture is too far
    print("3 4\n5 2 3")
    sys.exit()

# Phase 1: Shrink the grid. Row i, column j is
# i + j - 2 moves away, so n moves may not reach it.
line = [n]
for i in range(1, n + 1):
    for j in range(1, n + 1):
        if i + j > n + 2:
            line.append((i - 1) * n + j)
print(*line)

# Phase 2: Peel off the layers. A layer is all the
# pictures with the same i + j. An odd k changes
# the finger's colour, so it leaves the outer layer.
k = n + 1 + n % 2  # the next odd number
for sum in range(n + 2, 2, -1):
    line = [k]
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if i + j == sum:
                line.append((i - 1) * n + j)
    print(*line)
    k += 2
