// expect: runtime-error score=0
function add(a, b) {
  throw "not written yet";
}
