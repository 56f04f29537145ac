# expect: wrong-answer mentions=prompt
print("Type the number of signposts")
n = int(input())
v = [int(word) for word in input().split()]
start, best = 0, (1, 0)
for i in range(1, n):
    if v[i] <= v[i - 1]:
        start = i
    if i - start + 1 > best[0]:
        best = (i - start + 1, v[i] - v[start])
print(*best)
