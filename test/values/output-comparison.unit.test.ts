import fc from "fast-check";
import { expect, it } from "vitest";
import { compareOutput, DEFAULT_COMPARISON } from "../../grader/values/output.ts";

const rules = (changes) => ({ ...DEFAULT_COMPARISON, ...changes });
const covers = (...list) => ({ presentation: { covers: list, earns: 0 } });
const near = (absolute, relative) => ({ tolerance: { absolute, relative } });

it.each([
  [{}, "a b\n", "\ufeffa b \r\n\n", "same"],
  [{}, "a b\n", "A\nb", "presentation"],
  [{}, "a b\n", "a\u00a0b", "presentation"],
  [{}, "a b\n", "ab", "different"],
  [{}, "1.0", "1", "different"],
  [{}, "Sum: 7", "Sum:7", "presentation"],
  [{}, "Sum: -7", "sum:-7", "presentation"],
  [{}, "3 - 2 = 1", "3-2=1", "presentation"],
  [{}, "[1, 2]", "[1,2]", "presentation"],
  [{}, "# . #", "#.#", "presentation"],
  [{}, "7 km.", "7km .", "presentation"],
  [{}, "1 2", "12", "different"],
  [{}, "12", "1 2", "different"],
  [{}, "1 -2", "1-2", "different"],
  [{}, "-5", "- 5", "different"],
  [{}, "1.5", "1. 5", "different"],
  [{}, "1 .5", "1.5", "different"],
  [{}, "1e5", "1 e5", "different"],
  [{}, "Sum: 7", "Sum:7 7", "different"],
  [covers("case"), "Sum: 7", "Sum:7", "different"],
  [near(0.1, 0), "Sum: 7", "Sum:7.05", "presentation"],
  [near(1, 0), "A1", "A2", "different"],
  [{}, "ola\u0301", "ol\u00e1", "same"],
  [{ compare: "tokens" }, "ol\u00e1", "ola\u0301", "same"],
  [{ compare: "exact" }, "ol\u00e1", "ola\u0301", "presentation"],
  [{}, "ola", "ola\u0301", "different"],
  [{ compare: "tokens" }, "a b\n", "\n a\n\tb", "same"],
  [{ compare: "tokens" }, "a b", "a b c", "different"],
  [{ compare: "tokens" }, "a b", "a", "different"],
  [{ compare: "exact" }, "a\n", "a", "presentation"],
  [{ compare: "exact", ...covers() }, "a\n", "a\r\n", "different"],
  [{ compare: "exact" }, "\udce9", "\udce8", "different"],
  [{ ignore: ["case"] }, "Sim É", "SIM é", "same"],
  [covers("case"), "a b", "A B", "presentation"],
  [covers("case"), "a b", "a  b", "different"],
  [covers("spacing"), "a b", "A B", "different"],
  [near(0.1, 0), "x 1", "x 1.05e0", "same"],
  [near(0.1, 0), "x 1", "x  1.05", "presentation"],
  [near(0.1, 0), "1000", "1001", "different"],
  [near(0, 0.1), "-1000", "-1001", "same"],
  [near(0, 0.1), "0", "0.001", "different"],
  [near(1, 1), "0", "", "different"],
  [near(1, 1), "0", "0x0", "different"],
  [near(1, 1), "0.5", "0x1p-1", "different"],
  [near(1, 1), "0x1p-1", "0.5", "different"],
  [near(1, 1), "0x1p-1 1", "0x1p-1 1.0", "same"],
  [near(0.01, 0), "2.67", "2.68", "same"],
  [near(0.01, 0), "1000000.01", "1000000.02", "same"],
  [near(0.01, 0), "2.67", "2.680000001", "different"],
  [near(0, 0), "4503599627370497", "4503599627370498", "different"],
  [near(1, 1), "1e999", "5", "different"],
  [near(1, 1), "1", "nan", "different"],
  [{ compare: "exact", ...near(0.1, 0) }, "1 2\n", "1.0 2.01\n", "same"],
])("under %j, %j and %j are %s", (changes, expected, actual, match) => {
  expect(compareOutput(expected, actual, rules(changes))).toBe(match);
});

it("compares tokens as splitting at white space does", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n", "\r"), maxLength: 5 });
  const words = (one) => one.split(/\s+/).filter(Boolean).join();
  const agrees = (a, b) => (compareOutput(a, b, rules({ compare: "tokens" })) === "same") === (words(a) === words(b));
  fc.assert(fc.property(text, text, agrees), { seed: 1, numRuns: 2000 });
});
