# expect: runtime-error line=6 mentions=StatisticsError
import statistics


def add(a, b):
    return statistics.mean([])
