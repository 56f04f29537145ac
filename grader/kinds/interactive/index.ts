import { type Request, runRequest } from "../../languages/request.ts";
import type { InteractiveInput, InteractiveTask } from "../../problem/task.ts";
import { encodeBytes } from "../../support/bytes.ts";
import type { Kind } from "../kind.ts";
import { PROGRAM_PARAMETERS, programGenerating } from "../program/inputs.ts";
import { kattisFiles } from "../program/kattis-protocol.ts";
import { interactiveAssessing, referenceDialogue } from "./assess.ts";
import { interactiveReading } from "./read.ts";
import { interactiveShowing } from "./show.ts";

/** A whole program that talks to the problem's interactor, which is given the input and rules on the run. */
export const interactiveKind: Kind<InteractiveTask, InteractiveInput> = {
  read: interactiveReading,
  inputs: {
    parameters: () => [...PROGRAM_PARAMETERS, { name: "answer", type: { kind: "str" } }],
    fromValues: (task, [secret, args, answer]) => ({
      task,
      secret: secret as string,
      answer: answer as string,
      args: args as string[],
    }),
    toValues: ({ secret, args, answer }) => [secret, args, answer],
    size: ({ secret }) => secret.length,
    forms: (task) => [task],
    exportName: () => "default",
    needsArbitrary: true,
    fromArbitrary(generated) {
      const values = programGenerating.fromArbitrary?.(generated) ?? [];
      return typeof values === "string" ? values : [...values, ""];
    },
    effort: programGenerating.effort,
  },
  call: {
    needs: () => ({ main: true }),
    request,
    calls: () => [],
    reference: (_task, code) => ({
      needs: { main: true },
      lack: () => undefined,
      request,
      outcome: (input, observation) => referenceDialogue(code, input, observation),
    }),
  },
  assess: interactiveAssessing,
  show: interactiveShowing,
};

function request({ task, secret, answer, args }: InteractiveInput): Request {
  return { ...runRequest(task.name, "", args), peerFiles: kattisFiles(encodeBytes(secret), encodeBytes(answer)) };
}
