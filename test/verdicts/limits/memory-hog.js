// expect: memory-limit-exceeded score=0
function double(n) {
  const hoard = [];
  while (hoard.length < 16) hoard.push(new Array(4_000_000).fill(n));
  return 2 * hoard[0][0];
}
