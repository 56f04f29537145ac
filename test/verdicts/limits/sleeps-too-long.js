// expect: time-limit-exceeded score=66.67
function double(n) {
  if (n === 3) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
  return 2 * n;
}
