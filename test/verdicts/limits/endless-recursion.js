// expect: runtime-error score=0 mentions=RangeError
function double(n) {
  return 2 + double(n - 1);
}
