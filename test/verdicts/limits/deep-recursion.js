// expect: accepted
function depth(k) {
  return k === 0 ? 0 : 1 + depth(k - 1);
}

function double(n) {
  return (n * depth(40_000)) / 20_000;
}
