import fc from "fast-check";

// Few different altitudes make level ground and ties likely.
const trail = (highest: number, longest: number) =>
  fc.array(fc.integer({ min: 0, max: highest }), { minLength: 1, maxLength: longest, size: "max" });

export default fc
  .oneof(trail(3, 6), trail(9, 12), trail(2000, 1000))
  .map((altitudes) => `${altitudes.length}\n${altitudes.join(" ")}\n`);
