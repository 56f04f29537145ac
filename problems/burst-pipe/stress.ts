import fc from "fast-check";

export default fc
  .tuple(fc.integer({ min: 1, max: 1000 }), fc.nat(999))
  .map(([houses, skipped]) => `${houses} ${1 + (skipped % houses)}\n`);
