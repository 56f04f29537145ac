// expect: accepted
import { strictEqual } from "node:assert";

const plus = (a, b) => a + b;
strictEqual(plus(1, 1), 2);

export { plus as add };
