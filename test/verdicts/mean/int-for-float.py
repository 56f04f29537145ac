# expect: accepted
def mean(values):
    result = sum(values) / len(values)
    return int(result) if result.is_integer() else result
