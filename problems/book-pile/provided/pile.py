class Pile:
    """A pile of books, of which only the top one can be reached."""

    def __init__(self) -> None:
        self.__titles: list[str] = []

    def put(self, title: str) -> None:
        self.__titles.append(title)

    def take(self) -> str:
        return self.__titles.pop()

    def top(self) -> str:
        return self.__titles[-1]

    def size(self) -> int:
        return len(self.__titles)

    def is_empty(self) -> bool:
        return not self.__titles

    def __str__(self) -> str:
        return "[" + " ".join(self.__titles) + "]"
