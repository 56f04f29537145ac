// expect: wrong-answer score=0
function add(a, b) {
  console.log(a + b);
}
