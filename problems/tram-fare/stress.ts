import fc from "fast-check";

// Three large coins at the end pay any fare. A program leaves unread those that it does not need.
export default fc
  .tuple(fc.integer({ min: 1, max: 300 }), fc.array(fc.constantFrom(10, 20, 50, 100, 1, 5, 200), { maxLength: 8 }))
  .map(([fare, coins]) => `${[fare, ...coins, 100, 100, 100].join("\n")}\n`);
