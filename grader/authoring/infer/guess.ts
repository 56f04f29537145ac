// Guesses `program.input` from the inputs of a problem's cases.

import { linesOfInput } from "../../kinds/program/input/parse.ts";
import { type DeclaredEntry, declarationOf } from "./declaration.ts";
import { type Cursor, findLayout, type Layout, replayed } from "./layout.ts";
import { distinct } from "./samples.ts";
import type { Shown } from "./value-types.ts";
import { isNumber } from "./word-kinds.ts";

export interface Guess {
  entries: DeclaredEntry[];
  /** The inputs that it was drawn from, which it must fit. */
  inputs: string[];
  /** The cases break their lines in different places, so it has all the values on one line. */
  joinsLines: boolean;
}

/** The layout is searched for in the smallest inputs, up to this many characters. The rest need only have it too. */
const SEARCHED_TEXT = 12_000;
const LEAST_SEARCHED = 3;
/** Inputs past this many characters in all are not read. A small counterexample owes them nothing. */
const READ_TEXT = 1_000_000;

/** Undefined if the inputs share no layout that Juiz knows. */
export function guessInput(texts: string[], shown: Shown): Guess | undefined {
  const inputs = within(
    distinct(texts).sort((one, other) => one.length - other.length),
    READ_TEXT,
    0,
  );
  const layout = layoutOf(inputs);
  if (layout) return { entries: declarationOf(layout.parts, shown), inputs, joinsLines: false };
  const joined = inputs.map((text) => `${text.trim().split(/\s+/).join(" ")}\n`);
  const { parts = [] } = joined.every((text) => text.trim().split(" ").every(isNumber)) ? (layoutOf(joined) ?? {}) : {};
  const isExplained =
    parts.length > 0 &&
    parts.every((part) => part.kind === "values" && (!part.list || part.list.count || part.list.until));
  return isExplained ? { entries: declarationOf(parts, shown), inputs: joined, joinsLines: true } : undefined;
}

function layoutOf(inputs: string[]): Layout | undefined {
  if (inputs.length === 0) return undefined;
  const searched = within(inputs, SEARCHED_TEXT, LEAST_SEARCHED);
  const layout = findLayout(cursorsOf(searched));
  return layout && searched.length < inputs.length ? replayed(layout, cursorsOf(inputs)) : layout;
}

function cursorsOf(inputs: string[]): Cursor[] {
  return inputs.map((text, origin) => ({ lines: linesOfInput(text), at: 0, known: new Map(), origin }));
}

/** The first texts, as many as fit in so many characters, and at least `least`. */
function within(texts: string[], characters: number, least: number): string[] {
  let used = 0;
  return texts.filter(({ length }, index) => {
    used += length;
    return index < least || used <= characters;
  });
}
