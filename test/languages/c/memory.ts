import { memoryWords } from "../../../grader/judge/wording/memory-wording.ts";
import { catalogue } from "../../../grader/messages/catalogue.ts";
import { problemOf } from "./support.ts";

export const FORBID = { memory: "forbid", leaks: "forbid" };

/** For each case: "accepted", what a check of memory said of it, or else its verdict. */
export function toldOf({ cases }) {
  return cases.map(({ verdict, failure }) => {
    const facts = failure?.finding.facts ?? failure?.finding.memory;
    return facts ? memoryWords(facts, catalogue("en")).message : verdict;
  });
}

/**
 * One program with a case for each statement, so that it is compiled once. Each statement has the line 100, and may use
 * `k`, which is 4. The program must print "ok".
 */
export function eachStatement(head, statements, rules) {
  const branches = statements.map((statement, index) => `#line 100\nif (n == ${index}) { ${statement} }`);
  const main = ['int main(void) { int n, k; scanf("%d %d", &n, &k);', ...branches, 'puts("ok"); return 0; }'];
  const cases = statements.map((_, index) => ({ input: `${index} 4\n`, output: "ok\n" }));
  const source = ["#include <stdio.h>", "#include <stdlib.h>", "#include <string.h>", head, ...main, ""].join("\n");
  return { problem: problemOf({ program: {}, rules, limits: { memory: "64MB" } }, cases), source };
}
