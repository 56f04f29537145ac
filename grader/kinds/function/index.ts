import { callRequest } from "../../languages/request.ts";
import { withListForms } from "../../problem/calls.ts";
import type { FunctionInput, FunctionTask } from "../../problem/task.ts";
import type { Kind } from "../kind.ts";
import { functionAssessing } from "./assess.ts";
import { callOf } from "./call-text.ts";
import { functionReading } from "./read.ts";
import { functionReference } from "./reference.ts";
import { functionShowing } from "./show.ts";

/** A function, which is called with typed arguments and judged on what it returns, changes, prints or raises. */
export const functionKind: Kind<FunctionTask, FunctionInput> = {
  read: functionReading,
  inputs: {
    parameters: ({ params }) => params,
    fromValues: (task, args) => ({ task, args }),
    toValues: ({ args }) => args,
    size: ({ args }) => JSON.stringify(args).length,
    forms: withListForms,
    exportName: ({ name }) => name,
    needsArbitrary: false,
    effort: { runs: 1000, probes: 120, shrinkRuns: 1000, sweepRuns: 4000 },
  },
  call: {
    needs: (task) => ({ functions: [task] }),
    request: (input) => callRequest(callOf(input)),
    calls: ({ input, expected }) => [{ call: callOf(input), expected }],
    reference: functionReference,
  },
  assess: functionAssessing,
  show: functionShowing,
};
