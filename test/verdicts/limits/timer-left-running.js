// expect: accepted
setInterval(() => {}, 1000);

function double(n) {
  return 2 * n;
}
