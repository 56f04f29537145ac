// expect: accepted
function divide(a, b) {
  if (b === 0) throw Object.assign(new Error("b is zero"), { name: "ValueError" });
  return a / b; // 0 / -3 is -0, which is the integer 0
}
