// expect: accepted warnings=0
function add(a, b) {
  return a + b;
}

module.exports = { add };

if (require.main === module) {
  console.log(add(1, 2));
  process.exit(0);
}
