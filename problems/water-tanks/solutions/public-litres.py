class Tank:
    def __init__(self, capacity: int) -> None:
        self.__capacity = capacity
        self.litres = 0

    def level(self) -> int:
        return self.litres

    def fill(self, amount: int) -> int:
        taken = min(amount, self.__capacity - self.litres)
        self.litres += taken
        return amount - taken

    def pour_into(self, other: "Tank") -> None:
        self.litres = other.fill(self.litres)


class FilterTank(Tank):
    def fill(self, amount: int) -> int:
        return super().fill(max(0, amount - 1))
