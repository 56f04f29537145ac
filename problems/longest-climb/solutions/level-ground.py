count = int(input())
altitudes = [int(word) for word in input().split()]
length, gain, start = 1, 0, 0
for i in range(1, count):
    if altitudes[i] < altitudes[i - 1]:
        start = i
    if i - start + 1 > length:
        length, gain = i - start + 1, altitudes[i] - altitudes[start]
print(length, gain)
