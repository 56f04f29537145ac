// expect: wrong-answer reason=value score=20
function triple(n) {
  return BigInt(Number(n) * 3);
}
