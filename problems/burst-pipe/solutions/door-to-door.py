houses = int(input())
for house in range(1, houses + 1):
    print("?", house, flush=True)
    if input() == "dry":
        print("!", house)
        break
