// expect: wrong-answer reason=value score=64
function add(a, b) {
  return Math.abs(a + b);
}
