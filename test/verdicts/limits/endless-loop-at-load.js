// expect: time-limit-exceeded score=0
function double(n) {
  return 2 * n;
}

while (true) {}
