// expect: wrong-answer reason=type score=64
function add(a, b) {
  return a + b === 1 ? true : a + b;
}
