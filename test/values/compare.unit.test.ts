import { expect, it } from "vitest";
import { sameValue } from "../../grader/values/compare.ts";

const float = (tolerance) => ({ kind: "float", tolerance });
const TEXT = { kind: "str" };

it.each([
  [float(0.01), 0.67, 0.68, true],
  [float(0.01), 0.68, 0.67, true],
  [float(0.01), 0.67, 0.680001, false],
  [float(0.01), 267, 269.67, true],
  [float(0.01), 267, 269.68, false],
  [float(0), 0.1 + 0.2, 0.3, false],
  [float(0.01), { $float: "inf" }, 1e308, false],
  [{ kind: "list", of: float(0.1) }, [0.7], [0.8], true],
  [TEXT, "ola\u0301", "ol\u00e1", true],
  [TEXT, "ola\u0301", "ola", false],
  [{ kind: "set", of: TEXT }, { $set: ["e\u0301", "f"] }, { $set: ["f", "\u00e9"] }, true],
  [
    { kind: "dict", keys: TEXT, values: TEXT },
    { $dict: [["\u00e9", "\n\u0303"]] },
    { $dict: [["e\u0301", "\n\u0303"]] },
    true,
  ],
])("as %j, %j and %j are the same: %s", (type, expected, actual, isSame) => {
  expect(sameValue(type, expected, actual)).toBe(isSame);
});
