import fc from "fast-check";
import stringWidth from "string-width";
import { expect, it } from "vitest";
import { widthOf } from "../../grader/report/width.ts";

it.each([
  ["ação ✓", 6],
  ["ac\u0327a\u0303o", 4],
  ["\x1b[31m✗ 24\x1b[39m", 4],
  ["漢字", 4],
])("gives %j %i columns", (line, columns) => {
  expect(widthOf(line)).toBe(columns);
});

it("takes no short cut that changes a width", () => {
  const unit = fc.oneof(
    fc.integer({ min: 0x20, max: 0x17f }).map((code) => String.fromCharCode(code)),
    fc.constantFrom("✓", "✗", "…", "漢"),
  );
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 2 }).filter((line) => !line.includes("\x9b")),
      (line) => widthOf(line) === stringWidth(line),
    ),
    { seed: 1, numRuns: 2000 },
  );
});
