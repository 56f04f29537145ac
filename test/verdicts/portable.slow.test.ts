import { describe, it } from "vitest";
import { sharedJudge } from "../support/juiz.ts";
import { check, interpreted } from "./programs.ts";

const portable = await sharedJudge("none");

describe("verdicts on the portable runner", () => {
  // Its time is wall time, so sleeping counts, and its stack is the 8 MB that a process starts with.
  const chosen = interpreted.filter(
    (program) => /^(limits|add)\//.test(program) && !/numpy|sleep|through-a-cache/.test(program),
  );
  // Each call costs a start of the runtime here, so the many programs that only add are sampled.
  it.each(chosen.filter((program, index) => program.startsWith("limits/") || index % 3 === 0))("%s", (program) =>
    check(portable, program),
  );
});
