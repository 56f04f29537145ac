owed = int(input("Fare: "))
while owed > 0:
    coin = int(input("Coin: "))
    if coin in (10, 20, 50, 100):
        owed -= coin
    else:
        print("Coin returned")
print("Change:", -owed)
