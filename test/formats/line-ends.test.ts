import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkLineEnds } from "../../grader/authoring/verify/line-ends.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { catalogue } from "../../grader/messages/catalogue.ts";
import { folderWith } from "../support/scratch.ts";
import { imported, test, twice } from "./mooshak/support.ts";

const bytes = (text) => Buffer.from(text, "latin1");
const UTF16 = Buffer.from("\ufeff4\r\n", "utf16le");
const written = ({ folder }, name) => ["in", "out"].map((end) => readFileSync(join(folder, `cases/${name}.${end}`)));

describe("an import", () => {
  it.each([
    ["CRLF", "2\r\n", "\xe9\r\n4\r\r\n", "2\n", "\xe9\n4\n"],
    ["a BOM", "2\n", "\xef\xbb\xbf4\n", "2\n", "4\n"],
    ["UTF-16", UTF16, UTF16, "4\n", "4\n"],
  ])("converts a case with %s, and says so", async (_, input, output, ...converted) => {
    const { problem, notes } = await imported({ ...twice(), ...test("tests/T2", bytes(input), bytes(output)) });
    expect(written(problem, "T2")).toEqual(converted.map(bytes));
    expect(notes).toMatch(/saved on Windows.*: T2\.$/);
  });

  it.each([
    ["an answer that counts the input's bytes", "2\r\n", "3\n", {}],
    ["binary data", "", "\0\r\n", {}],
    ["Juiz's own export", "2\r\n", "4\r\n", { "juiz.yaml": "{ timeout: 1, settings: {} }" }],
  ])("leaves %s alone", async (_, input, output, files) => {
    const { problem, notes } = await imported({ ...twice(), ...test("tests/T2", input, output), ...files });
    expect([written(problem, "T2"), notes]).toEqual([[bytes(input), bytes(output)], ""]);
  });

  it("converts a Kattis package that minds spaces", async () => {
    const { problem, notes } = await imported({
      "problem.yaml": "validator_flags: space_change_sensitive",
      "data/secret/1.in": "2\r\n",
      "data/secret/1.ans": "4\r\n",
    });
    expect(written(problem, "secret/1")).toEqual([bytes("2\n"), bytes("4\n")]);
    expect(notes).toMatch(/saved on Windows.*: secret\/1\./);
  });
});

describe("verify", () => {
  function warnings(compare, input, output) {
    const folder = folderWith({
      "problem.yaml": `{ title: A, statement: B, program: { compare: ${compare} } }`,
      ...{ "cases/1.in": "1\n", "cases/1.out": "2\n", "cases/2.in": input, "cases/2.out": output },
    });
    const found = checkLineEnds({ problem: loadProblem(folder), say: catalogue("en").verify });
    return found.map(({ level, message }) => `${level}: ${message.split(" has ")[0]}`);
  }

  it.each(["4\r\n", "\ufeff4\n", UTF16])("warns of %j only where bytes are compared", (text) => {
    expect(warnings("exact", "2\n", text)).toEqual(['warning: The answer of the case "2"']);
    expect(warnings("exact", text, "4\n")).toEqual(['warning: The input of the case "2"']);
    expect(warnings("lines", text, text)).toEqual([]);
  });
});
