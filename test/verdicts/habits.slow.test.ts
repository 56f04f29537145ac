import { extname } from "node:path";
import { expect, it } from "vitest";
import { explain } from "../../grader/index.ts";
import { languageOfFile } from "../../grader/languages/languages.ts";
import { catalogueFor } from "../../grader/messages/catalogue.ts";
import { problemOf } from "../languages/c/support.ts";
import { sharedJudge } from "../support/juiz.ts";
import { describeNeeding } from "../support/needs.ts";
import { FUNCTIONS, PROGRAMS } from "./habits.ts";

const judge = await sharedJudge();
const sum = problemOf({ program: {} }, [{ input: "3\n4\n", output: "7\n" }]);
const twice = problemOf({ functions: { twice: { params: { n: "int" }, returns: "int" } } }, [
  { args: { n: 2 }, expect: 4 },
]);
const rows = [...PROGRAMS.map((row) => [...row, sum]), ...FUNCTIONS.map((row) => [...row, twice])];
const flat = (text) => text.replace(/\s+/g, " ");

for (const extension of new Set(rows.map(([name]) => extname(name)))) {
  const language = languageOfFile(`a${extension}`);
  describeNeeding(language.name, await language.toolchain().then(Boolean, () => false), "beginners' habits", () => {
    it.each(rows.filter(([name]) => extname(name) === extension))("%s", async (filename, source, wanted, problem) => {
      const result = await judge.judge(problem, { filename, source });
      const said = flat(explain(result));
      expect(result.verdict === "accepted", said).toBe(wanted === "accepted");
      if (wanted === null) expect(said).not.toContain("Hint:");
      else if (wanted in catalogueFor(result, "en").hint)
        for (const lang of ["en", "pt"])
          expect(flat(explain(result, lang))).toContain(catalogueFor(result, lang).hint[wanted]);
      else if (wanted !== "accepted") expect(said).toContain(wanted);
    });
  });
}
