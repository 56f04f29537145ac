// expect: wrong-answer score=0
function rowSums(grid, weights, count) {
  const sums = [];
  sums.push(sums, sums);
  return sums;
}
