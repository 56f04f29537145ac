class Duration:
    def __init__(self, minutes: int, seconds: int) -> None:
        self.seconds = 60 * minutes + seconds

    def __add__(self, other: "Duration") -> "Duration":
        self.seconds += other.seconds
        return self

    def __lt__(self, other: "Duration") -> bool:
        return self.seconds < other.seconds

    def __str__(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"
