import type { Language } from "../languages/language.ts";
import { passedArguments } from "../problem/calls.ts";
import type { Input } from "../problem/problem.ts";
import { programRun } from "../problem/program.ts";
import { argumentLiteral, clip, fittedLiteral } from "../values/literal.ts";
import { cellsOf, type GridType, type Type } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import type { Drawing } from "./result/result.ts";

const CALL_ROOM = 2000;
const SUMMARY_ROOM = 240;
const MAX_ROWS = 20;
const MAX_COLUMNS = 48;

/** A call to paste in the student's own language, or a summary of one too long for that. */
export function callCode(input: Input, language: Language): { text: string; summarised: boolean } {
  if (input.signature.isProgram) return { text: runText(input), summarised: false };
  const { keyword: byName } = language.notation;
  // The languages whose arguments are written by their types have no defaults to rely on.
  const all = passedArguments(input).map(({ omitted, ...one }, index) => ({
    ...one,
    omitted: omitted && !language.notation.argument,
    type: input.signature.params[index]?.type,
  }));
  // Without keywords, an argument can be left out only at the end.
  const passed = byName
    ? all.filter(({ omitted }) => !omitted)
    : all.slice(0, all.findLastIndex(({ omitted }) => !omitted) + 1);
  const call = (write: (value: Value, type?: Type) => string): string => {
    if (language.callCode) return language.callCode(input, write);
    const written = passed.map(({ value, keyword, type }) =>
      keyword && byName ? byName(keyword, write(value, type)) : write(value, type),
    );
    return `${language.functionName(input.signature.name)}(${written.join(", ")})`;
  };
  const whole = call((value, type) => argumentLiteral(language.notation, type, value, CALL_ROOM));
  if (whole.length <= CALL_ROOM) return { text: whole, summarised: false };
  return { text: call((value, type) => fittedLiteral(language.notation, value, SUMMARY_ROOM, type)), summarised: true };
}

/** A whole program's input and arguments on one line, for the instructor. */
export function runText(input: Input): string {
  const { text, args } = programRun(input);
  const quoted = JSON.stringify(clip(text, SUMMARY_ROOM));
  return args.length > 0 ? `${quoted} ${JSON.stringify(args)}` : quoted;
}

export function drawingsOf({ signature, args }: Input): Drawing[] {
  return signature.params.flatMap(({ name, type }, index) => {
    const cells = type.kind === "grid" ? cellsOf(args[index] ?? null) : [];
    if (type.kind !== "grid" || !cells[0]?.length) return [];
    return [
      { name, rows: cells.length, cols: cells[0].length, lines: corner(gridLines(type, cells.slice(0, MAX_ROWS + 1))) },
    ];
  });
}

function gridLines({ text }: GridType, cells: Value[][]): string[] {
  const words = cells.map((row) =>
    row.slice(0, MAX_COLUMNS + 1).map((cell) => (typeof cell === "string" ? cell : JSON.stringify(cell))),
  );
  const width = Math.max(...words.flat().map((word) => word.length));
  return words.map((row) => (text ? row.join("") : row.map((word) => word.padStart(width)).join(" ")));
}

/** As much of a picture as fits on a screen, with ellipses where it goes on. */
export function corner(lines: string[]): string[] {
  const shown = lines.slice(0, MAX_ROWS).map((line) => {
    const chars = [...line];
    return chars.length > MAX_COLUMNS ? `${chars.slice(0, MAX_COLUMNS).join("")}…` : line;
  });
  return lines.length > MAX_ROWS ? [...shown, "⋮"] : shown;
}
