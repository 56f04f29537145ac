// expect: compile-time-error line=3 score=0
function add(a, b) {
  return (a + b;
}
