// expect: accepted
const assert = require("node:assert");

exports.add = function (a, b) {
  assert(Number.isInteger(a));
  return a + b;
};
