fare = int(input("How much is the ticket? "))
paid = 0
while paid < fare:
    print(f"Insert {fare - paid} cents")
    coin = int(input())
    if coin in {10, 20, 50, 100}:
        paid += coin
    else:
        print("Coin returned")
print(f"Change: {paid - fare}")
