import statistics


def mean(marks):
    return statistics.fmean(marks)


def median(marks):
    return statistics.median(marks)


def deviation(marks):
    return statistics.pstdev(marks)
