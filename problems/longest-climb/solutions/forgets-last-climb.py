count = int(input())
altitudes = [int(word) for word in input().split()]
length, gain, start = 1, 0, 0
for i in range(1, count):
    if altitudes[i] <= altitudes[i - 1]:
        if i - start > length:
            length, gain = i - start, altitudes[i - 1] - altitudes[start]
        start = i
print(length, gain)
