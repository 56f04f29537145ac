# expect: accepted warnings=0
def mean(values):
    count, total = len(values), 0.0
    while values:
        total += values.pop()
        print(total)
    return total / count
