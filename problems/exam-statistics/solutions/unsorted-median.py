def mean(marks):
    return sum(marks) / len(marks)


def median(marks):
    ordered = marks
    middle = len(ordered) // 2
    if len(ordered) % 2 == 1:
        return ordered[middle]
    return (ordered[middle - 1] + ordered[middle]) / 2


def deviation(marks):
    centre = sum(marks) / len(marks)
    squares = [(mark - centre) ** 2 for mark in marks]
    return (sum(squares) / len(marks)) ** 0.5
