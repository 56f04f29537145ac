class Tank:
    def __init__(self, capacity: int) -> None:
        self.__capacity = capacity
        self.__litres = 0

    def level(self) -> int:
        return self.__litres

    def fill(self, amount: int) -> int:
        taken = min(amount, self.__capacity - self.__litres)
        self.__litres += taken
        return amount - taken

    def pour_into(self, other: "Tank") -> None:
        other.fill(self.__litres)
        self.__litres = 0


class FilterTank(Tank):
    def fill(self, amount: int) -> int:
        return super().fill(max(0, amount - 1))
