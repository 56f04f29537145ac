// expect: accepted
module.exports = function add(a, b) {
  return a + b;
};
