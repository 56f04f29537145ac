# expect: accepted
from concurrent.futures import ThreadPoolExecutor


def double(n):
    with ThreadPoolExecutor(max_workers=2) as pool:
        return sum(pool.map(abs, [n, n]))
