owed = int(input("Fare: "))
while owed > 0:
    coin = int(input("Coin: "))
    if coin >= 10:
        owed -= coin
    else:
        print("Coin returned")
print("Change:", -owed)
