def count_courtyards(grid):
    # with a border of dots the whole outside is one piece
    width = len(grid[0]) + 2
    big = list("." * width + "".join("." + s + "." for s in grid) + "." * width)

    pieces = 0
    for start in range(len(big)):
        if big[start] == ".":
            pieces += 1
            stack = [start]
            while stack:
                k = stack.pop()
                if 0 <= k < len(big) and big[k] == ".":
                    big[k] = "#"
                    stack += [k-1, k+1, k-width, k+width]
    return pieces - 1
