function countNeighbours(grid, row, col) {
    var vizinhas = 0;
    for (var a = row - 1; a <= row + 1; a++) {
        for (var b = col - 1; b <= col + 1; b++) {
            if ((a != row || b != col) && grid[a] && grid[a][b] == 1) vizinhas++;
        }
    }
    return vizinhas;
}

module.exports = { countNeighbours };
