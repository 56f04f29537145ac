// expect: runtime-error line=3
function add(a, b) {
  throw new RangeError("allocation failed");
}
