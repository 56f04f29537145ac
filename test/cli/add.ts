import { inRepository } from "../support/juiz.ts";

/** The arguments that judge one of the programs in test/verdicts/add. */
export const judging = (program) => [
  "judge",
  inRepository("test/fixtures/problems/add"),
  inRepository(`test/verdicts/add/${program}`),
];
