// expect: runtime-error line=3 score=0 mentions=ReferenceError
function add(a, b) {
  return a + bb;
}
