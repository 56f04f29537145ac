// expect: output-limit-exceeded score=0
function double(n) {
  while (true) console.log("x".repeat(1000));
}
