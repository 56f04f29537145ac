import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { refuseTooManyValues } from "../../grader/problem/yaml/limits.ts";
import { parseYaml, toPlain } from "../../grader/problem/yaml-tree.ts";

const WHOLE = Number.POSITIVE_INFINITY;
const read = (text, batchSize) => parseYaml("a.yaml", text, batchSize);
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

describe("a file that is read in batches", () => {
  it("gives the same nodes, at the same places, as one that is read whole", () => {
    const values = fc.array(fc.jsonValue({ maxDepth: 3 }), { minLength: 4 });
    const styles = fc.constantFrom({}, { indentSeq: false }, { collectionStyle: "flow" });
    fc.assert(
      fc.property(values, styles, fc.integer({ min: 1, max: 9 }), (some, style, batchSize) => {
        // Each list or map is there twice, so the second is an alias.
        const text = stringify([some, ...some], style);
        expect(read(text, batchSize)).toEqual(read(text, WHOLE));
      }),
      { numRuns: 60 },
    );
  });

  it.each([
    ["far keys", lines(300, (at) => `key${at}: ${at}`)],
    ["comments and blanks", lines(20, (at) => `- [${at}, # a\n  2, 3, a: 4, 5]\n\n# b\n-`)],
    ["merged maps", `- &a {a: 1, b: 2, c: 3, d: 4}\n${lines(9, (at) => `- {<<: *a, b: ${at}}`)}`],
    ["an older YAML", "%YAML 1.1\n---\n[yes, no, 010, on, off, 1]"],
  ])("keeps %s", (_, text) => {
    expect(read(text, 3)).toEqual(read(text, WHOLE));
  });

  it.each([
    ["[\n", " 1,", " [1] [2],", /:21: not valid YAML: Unexpected flow-seq-start/],
    ["[\n", " 1,", " ,,,,,,,,,,", /:21: not valid YAML: Unexpected ,/],
    ["\n", "- 1", "- !odd 1", /:21: not valid YAML: Unresolved tag/],
    ["\n", "- 1", "- *none", /:21: \*none names no anchor/],
    ["\n", "- 1", "---", /:21: not valid YAML: a second document/],
    ["\n", "- 1", "- {a: 1, b: 2, c: 3, d: 4, e: 5, a: 6}", /:21: the key "a" is given twice/],
    ["\n", "- 1", "- &a [1, 2, 3, 4, *a]", /:21: too many values/],
    ["\n", "- 1", `- ${"[".repeat(300)}`, /:21: too many values, or nested too deeply/],
  ])("names the line of a fault: %j %j %j", (opening, good, bad, error) => {
    expect(() => read(opening + lines(40, (at) => (at === 19 ? bad : good)), 3)).toThrow(error);
  });
});

it("reads a long text in double quotes as it was written", () => {
  const texts = ["a #", "it's", "a\nb"].map((text) => ` ${text} `.repeat(10_000));
  expect(toPlain(read(JSON.stringify(texts)))).toEqual(texts);
});

describe("the limit on values", () => {
  it("counts what aliases repeat", () => {
    const text = `- &a0 [1]\n${lines(30, (at) => `- &a${at + 1} [*a${at}, *a${at}]`)}`;
    expect(() => read(text)).toThrow(/a\.yaml:\d+: too many values/);
  });

  it("refuses too many numbers before it reads any, and does not count those in a text", () => {
    const numbers = `[${"1,".repeat(5_000_000)}1]`;
    expect(() => read(numbers)).toThrow("a.yaml: the file is over the limit of 5 million values");
    expect(() => refuseTooManyValues("a.yaml", `input: |\n  ${numbers}`)).not.toThrow();
  });
});
