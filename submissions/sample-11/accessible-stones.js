function accessibleStones(grid) {
    var total = 0;
    for (var i = 0; i < grid.length; i++) {
        for (var j = 0; j < grid[i].length; j++) {
            if (grid[i][j] != '@') continue;
            var vizinhas = 0;
            for (var a = i - 1; a <= i + 1; a++) {
                for (var b = j - 1; b <= j + 1; b++) {
                    if ((a != i || b != j) && grid[a] && grid[a][b] == '@') vizinhas++;
                }
            }
            // até quatro vizinhas
            if (vizinhas <= 4) total++;
        }
    }
    return total;
}
