// expect: wrong-answer score=0
function add(a, b, c) {
  return a + b + c;
}
