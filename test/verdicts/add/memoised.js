// expect: accepted
const memo = new Map();

function add(a, b) {
  const key = `${a},${b}`;
  if (!memo.has(key)) memo.set(key, a + b);
  return memo.get(key);
}
