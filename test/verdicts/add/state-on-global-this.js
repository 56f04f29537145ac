// expect: wrong-answer reason=state score=80
function add(a, b) {
  globalThis.total = (globalThis.total ?? 0) + a + b;
  return globalThis.total;
}
