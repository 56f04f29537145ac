// expect: wrong-answer reason=value score=0
function mean(values) {
  return values.length / 0;
}
