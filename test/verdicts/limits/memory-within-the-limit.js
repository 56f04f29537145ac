// expect: accepted
function double(n) {
  const table = new Uint8Array(30_000_000).fill(n);
  return table[0] + table.at(-1);
}
