// expect: runtime-error line=6 score=0 mentions=RangeError
function add(a, b) {
  return a + b;
}

const table = new Array(-1);
