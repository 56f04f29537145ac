import { describe, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { describeNeeding, succeeds } from "../support/needs.ts";
import { check, interpreted, programs } from "./programs.ts";

const judge = await sharedJudge();
const needsNumPy = (program) => program.includes("numpy");

describe("verdicts", () => {
  it.each(interpreted.filter((program) => !needsNumPy(program)))("%s", (program) => check(judge, program));
});

describeNeeding("NumPy", succeeds(process.env.JUIZ_PYTHON ?? "python3", "-s", "-c", "import numpy"), "verdicts", () => {
  it.each(programs.filter(needsNumPy))("%s", (program) => check(judge, program));
});
