import type { ProgramInput, ProgramTask } from "../../problem/task.ts";
import type { Kind } from "../kind.ts";
import { programAssessing } from "./assess.ts";
import { runExampleLines } from "./example.ts";
import { failedRun } from "./failed-run.ts";
import { inputSentences } from "./input/sentences.ts";
import { programGenerating } from "./inputs.ts";
import { comparisonSentences, runText } from "./lines.ts";
import { programReading } from "./read.ts";
import { programReference } from "./reference.ts";
import { programNeeds, programRequest } from "./request.ts";

/** A whole program, which is given an input and a command line and judged on what it prints. */
export const programKind: Kind<ProgramTask, ProgramInput> = {
  read: programReading,
  inputs: programGenerating,
  call: {
    needs: programNeeds,
    request: programRequest,
    calls: () => [],
    reference: (task, code) => programReference(code, task),
  },
  assess: programAssessing,
  show: {
    declaration: () => undefined,
    introduction: ({ prompts }, { dialogue }) => prompts && { write: dialogue.write[prompts], tryIt: dialogue.tryIt },
    rules: ({ comparison, format }, language, say) => [
      ...(format && !format.isGuess ? inputSentences(format.entries, language, say) : []),
      ...comparisonSentences(comparison, say),
    ],
    input: runText,
    drawings: () => [],
    example: (trial, oneOfMany, _language, say) => runExampleLines(trial, oneOfMany, say),
    failure: failedRun,
  },
};
