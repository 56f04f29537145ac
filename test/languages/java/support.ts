import { findJdk } from "../../../grader/languages/java/jdk.ts";
import { loadProblem } from "../../../grader/load/load.ts";
import { describeNeeding } from "../../support/needs.ts";
import { folderWith } from "../../support/scratch.ts";

const hasJdk = await findJdk().then(Boolean, () => false);

export const describeJava = (title, suite) => describeNeeding("a JDK", hasJdk, title, suite);

/** Compiling is what costs, so one submission meets many examples, and each is looked at by name. */
export function problemOf(settings, cases, files = {}) {
  const examples = Object.entries(cases).map(([name, one]) => ({ name, example: true, ...one }));
  return loadProblem(
    folderWith({
      "problem.yaml": `title: Sample\nstatement: A sample.\n${settings}`,
      "cases.yaml": JSON.stringify(examples),
      ...files,
    }),
  );
}

export async function judged(judge, problem, source) {
  const result = await judge.judge(problem, { filename: "my answer (1).java", source });
  const findings = Object.fromEntries(result.cases.map(({ name, failure }) => [name, failure?.finding]));
  return {
    ...result,
    findings,
    verdicts: Object.fromEntries(result.cases.map(({ name, verdict }) => [name, verdict])),
  };
}

export const all = (cases, verdict) => Object.fromEntries(Object.keys(cases).map((name) => [name, verdict]));
