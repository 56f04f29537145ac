import { expect, it } from "vitest";
import { shapesOf } from "../../../grader/classroom/similarity/shapes.ts";

it("names the authors of files that defeat the parser", async () => {
  const told = [];
  await shapesOf({
    tokenise: async (source) => (source === "slow" ? undefined : { kinds: [], lines: [] }),
    students: ["a", "b", "c"],
    read: async (student) => (student === "b" ? "x = 1" : "slow"),
    starter: new Set(),
    onUnparsed: (one) => told.push(one),
  });
  expect(told).toEqual(["a", "c"]);
});
