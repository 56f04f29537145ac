import type { InteractiveInput, InteractiveTask } from "../../problem/task.ts";
import { showBytes } from "../../support/bytes.ts";
import { screenLines } from "../../values/dialogue.ts";
import type { Showing } from "../kind.ts";
import { dialogueLines, titledDialogue } from "../program/dialogue-lines.ts";
import { DIALOGUE_ROOM, kept, keptStderr } from "../program/failed-run.ts";
import { argumentLines, EXAMPLE_ROOM, runText } from "../program/lines.ts";

/** The interactor's own data is in no statement, since a program never sees it. A failure has it, to explain the replies. */
export const interactiveShowing: Showing<InteractiveTask, InteractiveInput> = {
  declaration: () => undefined,
  introduction: (_task, { interactive }) => interactive,
  // A starter that read all of its input would wait for ever.
  opening: (_input, language) => language.lineReader,
  rules: (_task, _language, { interactive }) => [interactive.flush],
  input: secretText,
  drawings: () => [],

  example({ input, expected: { dialogue } }, _oneOfMany, _language, say) {
    const lines = dialogue ? dialogueLines(dialogue, EXAMPLE_ROOM) : [];
    return [
      ...argumentLines(input.args, EXAMPLE_ROOM, say).map(showBytes),
      ...titledDialogue(say.interactive.example, lines, say.interactive.noExample),
    ];
  },

  failure({ input, observation, finding }) {
    const { dialogue = [], printed } = observation;
    // The end is shown, because that is where it went wrong. Of a very long dialogue only the start is known.
    const length = dialogue.length < LONGEST_KNOWN ? [...screenLines(dialogue)].length : 0;
    const actual = dialogueLines(dialogue, DIALOGUE_ROOM, Math.max(0, length - DIALOGUE_ROOM.lines));
    return {
      call: input.task.name,
      args: { input: kept(input.secret), args: input.args },
      expected: {},
      actual: { prints: kept(printed) },
      finding,
      code: { call: secretText(input), summarised: false, previous: [], expected: {}, actual: {} },
      drawings: [],
      run: { stderr: keptStderr(observation), dialogue: { actual, isInteractive: true } },
    };
  },
};

/** See `Interaction.turns`. */
const LONGEST_KNOWN = 1000;

export function secretText({ secret, args }: InteractiveInput): string {
  return runText({ text: secret, args });
}
