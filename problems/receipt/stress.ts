import fc from "fast-check";

const purchase = fc
  .tuple(fc.constantFrom("bread", "milk", "rice"), fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 2000 }))
  .map((parts) => `${parts.join(" ")}\n`);

export default fc.array(purchase, { minLength: 1, maxLength: 10 }).map((lines) => lines.join(""));
