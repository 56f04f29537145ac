import random


def draw(sold: int, prizes: int) -> list[int]:
    return random.sample(range(1, sold + 1), prizes)
