import { describe } from "vitest";
import { describeCompiled } from "../languages/c/support.ts";
import { describeJava } from "../languages/java/support.ts";
import { sharedJudge } from "../support/juiz.ts";
import { codeSuite, driverSuite } from "./given-code-suites.ts";

const judge = await sharedJudge();

for (const [id, describeIt] of Object.entries({
  javascript: describe,
  java: describeJava,
  c: describeCompiled,
  cpp: describeCompiled,
})) {
  describeIt(`a driver in ${id}`, () => driverSuite(judge, id));
  describeIt(`cases that are code in ${id}`, () => codeSuite(judge, id));
}
