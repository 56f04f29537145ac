def mean(marks):
    return sum(marks) / len(marks)


def median(marks):
    ordered = sorted(marks)
    middle = len(ordered) // 2
    return ordered[middle]


def deviation(marks):
    centre = sum(marks) / len(marks)
    squares = [(mark - centre) ** 2 for mark in marks]
    return (sum(squares) / len(marks)) ** 0.5
