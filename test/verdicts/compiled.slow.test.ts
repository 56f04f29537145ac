import { it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { describeNeeding, succeeds } from "../support/needs.ts";
import { COMPILERS, check, compilerOf, programs } from "./programs.ts";

const judge = await sharedJudge();

for (const compiler of Object.values(COMPILERS)) {
  describeNeeding(compiler, succeeds(compiler, "--version"), "verdicts", () => {
    it.each(programs.filter((program) => compilerOf(program) === compiler))("%s", (program) => check(judge, program));
  });
}
