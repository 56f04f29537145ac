// Guesses `program.input` from the inputs of a problem's cases.

import { InputFault, linesOfInput, parseInput } from "../../kinds/program/input/parse.ts";
import { readEntries } from "../../kinds/program/input/read.ts";
import { ProblemError } from "../../problem/problem.ts";
import { listOf, parseYaml } from "../../problem/yaml-tree.ts";
import { type DeclaredEntry, declarationOf } from "./declaration.ts";
import { type Cursor, findLayout, type Layout, type Part, replayed } from "./layout.ts";
import { distinct } from "./samples.ts";
import type { Shown } from "./value-types.ts";
import { isNumber } from "./word-kinds.ts";
import { declarationLines } from "./write-declaration.ts";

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
/** The cases' own lines are kept unless they leave both the number of lines and their lengths unexplained. */
const COST_OF_JOINING = 6;
/** Inputs past this many characters in all are not read. A small counterexample owes them nothing. */
const READ_TEXT = 1_000_000;

/** Undefined if the inputs share no layout that Juiz knows. */
export function guessInput(texts: string[], shown: Shown): Guess | undefined {
  const guess = likeliest(texts, shown);
  return guess && fitsItsInputs(guess) ? guess : undefined;
}

/** Whether a guess, read back as a problem's would be, is a valid declaration that allows all of its inputs. */
function fitsItsInputs({ entries, inputs }: Guess): boolean {
  try {
    const read = readEntries(listOf(parseYaml("", declarationLines(entries).join("\n"))));
    return inputs.every((text) => !(parseInput(read, text) instanceof InputFault));
  } catch (error) {
    if (error instanceof ProblemError) return false;
    throw error;
  }
}

function likeliest(texts: string[], shown: Shown): Guess | undefined {
  const inputs = within(
    distinct(texts).sort((one, other) => one.length - other.length),
    READ_TEXT,
    0,
  );
  const lined = layoutOf(inputs);
  const joined = inputs.map((text) => `${text.trim().split(/\s+/).join(" ")}\n`);
  const unlined = joined.every((text) => text.trim().split(" ").every(isNumber)) ? layoutOf(joined) : undefined;
  if (unlined?.parts.every(isExplained) && (!lined || lined.cost > unlined.cost + COST_OF_JOINING))
    return { entries: declarationOf(unlined.parts, shown), inputs: joined, joinsLines: true };
  return lined && { entries: declarationOf(lined.parts, shown), inputs, joinsLines: false };
}

function isExplained(part: Part): boolean {
  return part.kind === "values" && (!part.list || part.list.count !== undefined || part.list.until !== undefined);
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
