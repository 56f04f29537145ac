import { createRequire } from "node:module";
import { describe, expect, it } from "vitest";
import { tokeniser } from "../../grader/classroom/similarity/tokeniser.ts";
import { LANGUAGES, languageById } from "../../grader/languages/languages.ts";
import { askSyntax, ParseFailed } from "../../grader/languages/syntax/ask.ts";
import { CleanParser } from "../../grader/languages/syntax/parser/clean-parser.ts";
import { sharedJudge } from "../support/juiz.ts";

const confined = (await sharedJudge()).sandbox;
const portable = (await sharedJudge("none")).sandbox;
const { syntax: python } = languageById("python");
const kindsOf = async (syntax, source, sandbox = confined) => (await tokeniser(syntax, sandbox)(source)).kinds;

it.each(LANGUAGES)("parses a right program in $name, with its own syntax", async ({ id, syntax, samples }) => {
  const kinds = await kindsOf(syntax, samples.function);
  expect(syntax.id).toBe(id);
  expect(kinds).toContain("*");
  expect(kinds).not.toContain("ERROR");
});

it("walks nesting deeper than the stack", async () => {
  const kinds = await kindsOf(python, "[".repeat(30_000) + "]".repeat(30_000));
  expect(kinds.filter((kind) => kind === "list")).toHaveLength(30_000);
});

describe.each([confined, portable])("in the sandbox $name", (sandbox) => {
  it("fails a file that overflows the stack, and no file beside it", async () => {
    const source = `${"(".repeat(40_000)}1${")".repeat(40_000)}`;
    const [before, failed, after] = await Promise.all([
      kindsOf(python, "x = 1", sandbox),
      askSyntax(sandbox, { syntax: python, source, question: "editsOf", input: { functions: [] } }).catch((e) => e),
      kindsOf(python, "x = 1", sandbox),
    ]);
    expect(failed).toBeInstanceOf(ParseFailed);
    expect([before, after]).toEqual(Array(2).fill(["assignment", "identifier", "=", "integer"]));
  });
});

it("leaves no byte of a file in the parser's memory", async () => {
  const parser = await CleanParser.load(createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm"), "python");
  const memory = Buffer.from(parser.memory.buffer);
  const before = Buffer.from(memory);
  parser.parse("secret = [1, 2\n".repeat(200));
  expect(memory.equals(before)).toBe(false);
  expect(parser.reset()).toBe(true);
  expect(memory.equals(before)).toBe(true);
});
