// What `why` tells a student in words, and its steps as a short table.

import type { Result, Why } from "../judge/result/result.ts";
import { hasRun, type Step, stepAfter, stepBefore } from "../languages/trace.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { Block } from "../statement/blocks.ts";
import { clip } from "../values/literal.ts";
import { aligned } from "./style.ts";

const MOST_ROWS = 18;
const CODE_ROOM = 40;
const EFFECT_ROOM = 46;

/** The lines to look at. They are empty if no edit was found. */
export function linesToLookAt(why: Why | undefined): number[] {
  return why?.lines ?? (why?.line ? [why.line] : []);
}

export function lineBlocks({ why, files }: Result, { why: say }: Catalogue): Block[] {
  const lines = linesToLookAt(why);
  if (lines.length === 0) return [];
  const file = (files && why?.file) || undefined;
  const text = lines.length > 1 ? say.lines(lines, file) : say.line(lines[0] as number, file);
  return [{ kind: "note", tone: "hint", label: say.label, text }];
}

/** A row for each line that ran, with what it did. A long run keeps its start and its end. */
export function stepBlocks({ why }: Result, { why: say }: Catalogue): Block[] {
  if (!why?.trace) return [];
  const { trace, isCut } = why;
  const rows = trace.flatMap((step, index) =>
    hasRun(step) ? [] : [...callRow(trace, index, say), lineRow(trace, index, say)],
  );
  const kept = isCut ? MOST_ROWS : MOST_ROWS / 2;
  const gap = ["⋮", isCut ? say.goesOn : say.leftOut(rows.length - MOST_ROWS), ""];
  const isShort = rows.length <= MOST_ROWS + 1 && !isCut;
  const shown = isShort ? rows : [...rows.slice(0, kept), gap, ...(isCut ? [] : rows.slice(-kept))];
  return [
    { kind: "text", text: say.stepsOnInput },
    { kind: "code", lines: aligned([[say.heads.line, say.heads.code, say.heads.effect], ...shown]) },
  ];
}

/** Where a function starts, a row with what it was given. */
function callRow(trace: Step[], index: number, say: Catalogue["why"]): string[][] {
  const step = trace[index] as Step;
  if (!step.function || stepBefore(trace, index)) return [];
  return [["", clip(say.calls(step.function), CODE_ROOM), clip(changes({}, step.variables).join(", "), EFFECT_ROOM)]];
}

function lineRow(trace: Step[], index: number, say: Catalogue["why"]): string[] {
  const step = trace[index] as Step;
  const after = stepAfter(trace, index);
  // What a call printed is told at the line that printed it.
  const printed = [trace[index + 1], ...(after === trace[index + 1] ? [] : [after])]
    .map((one) => one?.printed ?? "")
    .join("");
  const effects = [
    step.decides && say.decisions[step.decides],
    ...(after ? changes(step.variables, after.variables) : []),
    printed && say.prints(JSON.stringify(printed.replace(/\n$/, ""))),
    after?.returns !== undefined && say.returns(after.returns),
    after?.raises !== undefined && say.raises(after.raises),
  ];
  const place = step.file ? `${step.file}:${step.line}` : String(step.line);
  return [place, clip(step.code, CODE_ROOM), clip(effects.filter(Boolean).join(", "), EFFECT_ROOM)];
}

function changes(before: Step["variables"], after: Step["variables"]): string[] {
  return Object.entries(after).flatMap(([name, value]) => (before[name] === value ? [] : `${name} = ${value}`));
}
