import type { FailedCall, ShownDialogue } from "../findings/failed-call.ts";
import { titledDialogue } from "../kinds/program/dialogue-lines.ts";
import { argumentLines, inputLines, titled } from "../kinds/program/lines.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { CodeLine } from "../values/dialogue.ts";
import { differenceLines } from "./difference-lines.ts";

const INPUT_ROOM = { lines: 30, columns: 2000 };
const OUTPUT_ROOM = { lines: 10, columns: 100 };

/** A whole program's input, then what it should have printed and what it did. */
export function runLines(failure: FailedCall, say: Catalogue): CodeLine[] {
  const { run = {} } = failure;
  const lastErrors = run.stderr?.trimEnd().split("\n").slice(-OUTPUT_ROOM.lines).join("\n");
  const { dialogue } = run;
  const exchangeLines = dialogue?.isInteractive ? interactionLines : typedLines;
  return [
    ...(dialogue ? exchangeLines(failure, dialogue, say) : wholeInputLines(failure, say)),
    ...(lastErrors ? titled(say.program.stderr, lastErrors, OUTPUT_ROOM, say) : []),
    ...(run.difference ? differenceLines(run.difference, say) : []),
  ];
}

function wholeInputLines({ args, code, expected, actual, finding }: FailedCall, say: Catalogue): string[] {
  const wanted = finding.kind === "checker" ? say.program.couldPrint : say.report.shouldPrint;
  return [
    ...(code.presets
      ? titled(say.program.preset.changed, code.presets.join("\n"), INPUT_ROOM, say)
      : inputLines(args.input as string, (args.args ?? []) as string[], INPUT_ROOM, say)),
    ...(expected.prints === undefined ? [] : titled(wanted, expected.prints, OUTPUT_ROOM, say)),
    ...titled(say.report.printed, actual.prints ?? "", OUTPUT_ROOM, say),
  ];
}

function typedLines({ args, expected, finding }: FailedCall, dialogue: ShownDialogue, say: Catalogue): CodeLine[] {
  const { dialogue: words, report } = say;
  const commandLine = argumentLines(args.args as string[], INPUT_ROOM, say);
  if (dialogue.expected)
    return [
      ...commandLine,
      ...titledDialogue(finding.kind === "checker" ? words.couldGo : words.expected, dialogue.expected, report.nothing),
      ...titledDialogue(words.actual, dialogue.actual, report.nothing),
    ];
  const usual = dialogue.ignoresPrompts ? words.shouldPrint : report.shouldPrint;
  return [
    ...commandLine,
    ...titled(words.typed, args.input as string, INPUT_ROOM, say),
    ...titled(finding.kind === "checker" ? say.program.couldPrint : usual, expected.prints ?? "", OUTPUT_ROOM, say),
    ...titledDialogue(words.actualAlone, dialogue.actual, report.nothing),
  ];
}

function interactionLines({ args }: FailedCall, { actual }: ShownDialogue, say: Catalogue): CodeLine[] {
  return [
    ...titled(say.interactive.secret, args.input as string, OUTPUT_ROOM, say),
    ...titledDialogue(say.interactive.actual, actual, say.report.nothing),
  ];
}
