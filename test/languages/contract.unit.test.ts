// What every language must tell from a text alone. contract.test.ts has the half that runs programs.
import { describe, expect, it } from "vitest";
import { guessLanguage, otherLanguage } from "../../grader/languages/guess-language.ts";
import { LANGUAGES, languageOfFile } from "../../grader/languages/languages.ts";
import { REQUIRED, SAMPLED } from "./samples.ts";

const count = (text, word) => text.split(word).length - 1;

describe.each(SAMPLED)("$name", ({ language, samples }) => {
  it("has its samples, and what a language of Juiz's own may not leave out", () => {
    expect(Object.keys(samples)).toEqual(expect.arrayContaining(REQUIRED));
    expect(language).toMatchObject({
      samples: { function: expect.any(String), program: expect.any(String) },
      programStarter: expect.any(Function),
      signs: { sure: expect.any(RegExp), likely: expect.any(RegExp) },
    });
  });

  it("is found by each of its extensions", () => {
    for (const extension of language.extensions) expect(languageOfFile(`a${extension}`)).toBe(language);
  });

  it("blanks its comments and strings, and moves nothing", () => {
    const code = language.codeOnly(samples.text);
    expect([count(code, "hidden"), count(code, "shown")], code).toEqual([0, count(samples.text, "shown")]);
    expect(code.replace(/[^\n]/g, " ")).toBe(samples.text.replace(/[^\n]/g, " "));
  });

  it("reads a text that is cut anywhere", () => {
    for (let end = 0; end < samples.text.length; end++)
      expect(language.codeOnly(samples.text.slice(0, end))).toHaveLength(end);
  });

  it("blanks an unclosed string of 49,000 escaped quotes", () => {
    expect(language.codeOnly(`x = "${'\\"'.repeat(49_000)}`).trimEnd()).toBe("x =");
  });

  it("tells a definition from a comment and from a call", () => {
    const defines = (text, names) => names.filter((name) => language.defines(text, name));
    expect(defines(samples.functions, ["fails", "counts", "says", "absent", "count"])).toEqual([
      "fails",
      "counts",
      "says",
    ]);
    expect(defines(samples.caller, ["twice", "double", "doubled", "of"])).toEqual(["twice"]);
  });

  it("finds its prompts", () => {
    const { asked, beforeReading } = language.prompts(samples.prompting);
    expect([...asked, ...beforeReading]).toEqual(expect.arrayContaining(["First: ", "Second: "]));
  });

  it("is known by its code, which is never taken for another language's", () => {
    expect(guessLanguage(samples.prompting, LANGUAGES)).toBe(language);
    for (const key of ["text", "prompting", "functions", "broken", "caller", "program"])
      expect(otherLanguage(samples[key], language), key).toBeUndefined();
  });
});
