// expect: accepted
function mean(values) {
  return (1.0005 * values.reduce((a, b) => a + b)) / values.length;
}
