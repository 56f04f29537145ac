import random


def draw(sold, prizes):
    return [random.randint(1, sold) for _ in range(prizes)]
