from collections import deque


def count_courtyards(grid):
    h = len(grid)
    w = len(grid[0])
    seen = [[False] * w for i in range(h)]
    answer = 0
    for i in range(h):
        for j in range(w):
            if grid[i][j] == "." and not seen[i][j]:
                closed = True
                seen[i][j] = True
                q = deque([(i, j)])
                while len(q) > 0:
                    y, x = q.popleft()
                    for a, b in [(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)]:
                        if a < 0 or b < 0 or a >= h or b >= w:
                            closed = False  # walked off the plan
                        elif grid[a][b] == "." and not seen[a][b]:
                            seen[a][b] = True
                            q.append((a, b))
                if closed:
                    answer = answer + 1
    return answer
