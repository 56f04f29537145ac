// Finds how an input's lines are arranged, by reading all the cases side by side.

import { filledCount } from "../../kinds/program/input/parse.ts";
import { isSentinel } from "../../kinds/program/input/write.ts";
import { sum } from "../../support/arithmetic.ts";
import { type LineForm, lineForm } from "./line-form.ts";
import {
  type Count,
  cheapest,
  countIn,
  distinct,
  extent,
  isWhole,
  type Known,
  LEAST_FOR_OFFSET,
  sampleOf,
  sharedPlaces,
  varies,
} from "./samples.ts";

export type Part = LineForm | Repeat;

/** Lines that are repeated. With neither `count` nor `until`, they run to the end of the input. */
export interface Repeat {
  kind: "repeat";
  cost: number;
  count?: Count;
  until?: string;
  body: Part[];
  /** For each place where they stand, the case and how many times they are there. */
  times: { origin: number; count: number }[];
}

/** What is left to read of one case, or of one repetition in it. */
export interface Cursor {
  lines: string[];
  at: number;
  known: Known;
  origin: number;
}

/** One way to read on. A repetition is `lines` lines, and then as many as the number in this column of the last of them. */
type Move = { kind: "line" } | { kind: "repeat"; count?: Count; until?: string; lines: number; countColumn?: number };

export interface Layout {
  parts: Part[];
  moves: Move[];
  cost: number;
  cursors: Cursor[];
}

const MOST_PARTS = 16;
/** Any one input can be described line by line. A long one so described has not been understood. */
const MOST_PARTS_OF_ONE_CASE = 8;
/** How many of the likeliest partial readings are taken further. */
const BEAM = 12;
const MOST_COUNT_PLACES = 8;
const USUAL_SENTINEL = /^(|0( 0)*|-1( -1)*|[.#*]|end|stop|quit|exit|done|fim|sair|q|x)$/i;
const COST = { part: 0.4, counted: -0.2, countedAlike: -0.1, usualEnd: -0.1, otherEnd: 1, toTheEnd: 3 };
const SHAPES_OF_REPETITION = [
  ...[1, 2, 3, 4].map((lines) => ({ lines })),
  ...[1, 2].flatMap((lines) => [0, 1].map((countColumn) => ({ lines, countColumn }))),
];

/** The likeliest layout that reads every cursor to its end. Inside a repetition, only a count may end another. */
export function findLayout(cursors: Cursor[], id = ""): Layout | undefined {
  const whole: Layout[] = [];
  let partial: Layout[] = [{ parts: [], moves: [], cost: 0, cursors }];
  for (let step = 0; step < MOST_PARTS && partial.length > 0; step++) {
    const longer = partial.flatMap((layout) =>
      movesFrom(layout, id).flatMap((move) => advanced(layout, move, id) ?? []),
    );
    whole.push(...longer.filter(isFinished));
    partial = longer
      .filter((layout) => !isFinished(layout))
      .sort((one, other) => one.cost - other.cost)
      .slice(0, BEAM);
  }
  return cheapest(whole.filter(isBelievable));
}

/** The same layout, read from other cases. Undefined if they do not have it. */
export function replayed({ moves }: Layout, cursors: Cursor[]): Layout | undefined {
  const start: Layout = { parts: [], moves: [], cost: 0, cursors };
  const layout = moves.reduce<Layout | undefined>((so, move) => so && advanced(so, move, ""), start);
  return layout && isFinished(layout) ? layout : undefined;
}

function isFinished({ cursors }: Layout): boolean {
  return cursors.every(({ lines, at }) => at >= filledCount(lines));
}

/**
 * Lines of any number of values up to the end of the input would fit nearly anything. That is believed only where no
 * line stands out as a heading.
 */
function isBelievable({ parts, cursors }: Layout): boolean {
  if (cursors.length === 1 && parts.length > MOST_PARTS_OF_ONE_CASE) return false;
  const last = parts.at(-1);
  if (last?.kind !== "repeat" || last.count) return true;
  // In a single case, any lines that are left over could be said to run to the end.
  if (cursors.length === 1 && parts.length > 1 && last.until === undefined) return false;
  const isOpen = (part: Part): boolean =>
    part.kind === "values" && part.list !== undefined && !part.list.count && !part.list.until;
  if (!last.body.some(isOpen)) return true;
  const firstWidths = cursors.map(({ lines }) => lines[0]?.trim().split(/\s+/).length);
  return parts.length === 1 && last.body.length === 1 && (cursors.length < 3 || varies(firstWidths));
}

function movesFrom({ cursors }: Layout, id: string): Move[] {
  const places = sharedPlaces(cursors).slice(-MOST_COUNT_PLACES);
  const counts = [0, -1, 1].flatMap((offset) => places.map((place) => ({ count: { place, offset } })));
  if (id !== "") return [{ kind: "line" }, ...counts.map((end) => ({ kind: "repeat" as const, ...end, lines: 1 }))];
  const { lines = [], at = 0 } = cursors[0] ?? {};
  const rest = lines.slice(at).map((line) => line.trim());
  const sentinels = distinct([...rest.filter((line) => USUAL_SENTINEL.test(line)), ...rest.slice(-1)]);
  const ends = [...counts, ...sentinels.map((until) => ({ until })), {}];
  const repeats = ends.flatMap((end) =>
    SHAPES_OF_REPETITION.map((shape) => ({ kind: "repeat" as const, ...end, ...shape })),
  );
  return [{ kind: "line" }, ...repeats];
}

function advanced(layout: Layout, move: Move, outerId: string): Layout | undefined {
  const id = `${outerId}.${layout.parts.length}`;
  const read = move.kind === "line" ? readLine(layout.cursors, id) : readRepeat(layout.cursors, move, id);
  if (!read) return undefined;
  const { part, cursors } = read;
  return {
    parts: [...layout.parts, part],
    moves: [...layout.moves, move],
    cost: layout.cost + COST.part + part.cost,
    cursors,
  };
}

/** A case may lack its last line only if that would be a list of no items. */
function readLine(cursors: Cursor[], id: string): { part: Part; cursors: Cursor[] } | undefined {
  const samples = cursors.map(({ lines, at, known, origin }) => sampleOf(lines[at] ?? "", known, origin));
  const form = lineForm(id, samples);
  const isLacking = cursors.some(({ lines, at }) => at >= lines.length && lines.length > 0);
  if (!form || (isLacking && !(form.kind === "values" && form.list?.count))) return undefined;
  const moved = cursors.map((cursor, index) => ({
    ...cursor,
    at: cursor.at + 1,
    known: form.samples[index]?.known ?? cursor.known,
  }));
  return { part: form, cursors: moved };
}

function readRepeat(
  cursors: Cursor[],
  move: Move & { kind: "repeat" },
  id: string,
): { part: Part; cursors: Cursor[] } | undefined {
  const cuts = cursors.flatMap((cursor) => repetitionsAt(cursor, move) ?? []);
  if (cuts.length < cursors.length) return undefined;
  const times = cuts.map(({ repetitions, rest }) => ({ origin: rest.origin, count: repetitions.length }));
  const ending = costOfEnding(
    move,
    times.map(({ count }) => count),
  );
  const body =
    ending === undefined
      ? undefined
      : findLayout(
          cuts.flatMap(({ repetitions }) => repetitions),
          id,
        )?.parts;
  if (ending === undefined || !body || body.length < move.lines) return undefined;
  const cost = ending + sum(body.map((part) => COST.part + part.cost)) - COST.part;
  const part: Repeat = { kind: "repeat", cost, count: move.count, until: move.until, body, times };
  return { part, cursors: cuts.map(({ rest }) => rest) };
}

/** Undefined where the cases give no ground to believe in this ending. */
function costOfEnding({ count, until }: Move & { kind: "repeat" }, times: number[]): number | undefined {
  const [, most] = extent(times);
  if (most < 2) return undefined;
  if (count && count.offset !== 0 && times.length < LEAST_FOR_OFFSET) return undefined;
  if (count && varies(times)) return COST.counted + Math.abs(count.offset);
  if (count) return count.offset === 0 && (most > 2 || times.length > 2) ? COST.countedAlike : undefined;
  if (until === undefined) return COST.toTheEnd;
  if (USUAL_SENTINEL.test(until)) return COST.usualEnd;
  return varies(times) ? COST.otherEnd : undefined;
}

function repetitionsAt(
  cursor: Cursor,
  move: Move & { kind: "repeat" },
): { repetitions: Cursor[]; rest: Cursor } | undefined {
  const { lines, known } = cursor;
  const { count, until, countColumn } = move;
  const wanted = count && countIn(known, count);
  if (wanted !== undefined && !(wanted >= 0 && cursor.at + wanted * move.lines <= lines.length)) return undefined;
  const filled = filledCount(lines);
  const repetitions: Cursor[] = [];
  let { at } = cursor;
  const isOver = (): boolean => {
    if (until !== undefined) return at < lines.length && isSentinel(lines[at] ?? "", until);
    return wanted === undefined ? at >= filled : repetitions.length >= wanted;
  };
  while (!isOver()) {
    const inner = countColumn === undefined ? "0" : lines[at + move.lines - 1]?.trim().split(/\s+/)[countColumn];
    const end = at + move.lines + Number(inner);
    if (!isWhole(inner) || Number(inner) < 0 || end > lines.length) return undefined;
    repetitions.push({ ...cursor, lines: lines.slice(at, end), at: 0 });
    at = end;
  }
  return { repetitions, rest: { ...cursor, at: until === undefined ? at : at + 1 } };
}
