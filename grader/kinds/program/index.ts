import { runRequest } from "../../languages/request.ts";
import type { ProgramInput, ProgramTask } from "../../problem/task.ts";
import type { Kind } from "../kind.ts";
import { programAssessing } from "./assess.ts";
import { failedRun } from "./failed-run.ts";
import { programGenerating } from "./inputs.ts";
import { comparisonSentences, runExampleLines, runText } from "./lines.ts";
import { programReading } from "./read.ts";
import { programReference } from "./reference.ts";

/** A whole program, which is given an input and a command line and judged on what it prints. */
export const programKind: Kind<ProgramTask, ProgramInput> = {
  read: programReading,
  inputs: programGenerating,
  call: {
    needs: () => ({ main: true }),
    request: ({ task, text, args }) => runRequest(task.name, text, args),
    calls: () => [],
    reference: (_task, code) => programReference(code),
  },
  assess: programAssessing,
  show: {
    declaration: () => undefined,
    rules: ({ comparison }, _language, say) => comparisonSentences(comparison, say),
    input: runText,
    drawings: () => [],
    example: (trial, oneOfMany, _language, say) => runExampleLines(trial, oneOfMany, say),
    failure: failedRun,
  },
};
