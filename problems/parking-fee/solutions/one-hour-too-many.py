def parking_fee(minutes: int) -> int:
    return 0 if minutes <= 15 else 80 * (minutes // 60 + 1)


print("To pay:", parking_fee(int(input("Minutes: "))))
