def draw(sold, prizes):
    return list(range(1, prizes + 1))
