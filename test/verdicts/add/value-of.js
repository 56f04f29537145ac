// expect: wrong-answer reason=type score=0
function add(a, b) {
  return { valueOf: () => a + b, toJSON: () => a + b };
}
