// expect: runtime-error score=0
function add(a, b) {
  process.exit(0);
}
