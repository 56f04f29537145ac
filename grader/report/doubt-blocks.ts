import { doubtedInputs } from "../classroom/doubted-inputs.ts";
import type { ClassResults } from "../classroom/results.ts";
import type { Lang } from "../messages/lang.ts";
import { mistakes } from "../messages/mistakes.ts";
import type { Block } from "../statement/blocks.ts";
import { clip } from "../values/literal.ts";

const ROOM = 300;

/** A warning for each problem whose generated inputs fail most of the class, with the commonest one and what to do. */
export function doubtBlocks(graded: ClassResults, lang: Lang): Block[] {
  const { doubt } = mistakes[lang];
  return doubtedInputs(graded).flatMap(({ problem, passed, failed, call, shown }): Block[] => [
    { kind: "note", tone: "warning", label: doubt.label(problem), text: doubt.mostFail(failed, passed, shown) },
    { kind: "code", lines: clip(call, ROOM).split("\n") },
    { kind: "text", text: doubt.advice },
  ]);
}
