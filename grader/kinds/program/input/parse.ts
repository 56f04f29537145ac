// Reads an input's text as the parts that its declaration names.

import { type Block, type Choice, type Entry, type Line, type Rows, rowCount } from "../../../problem/input-format.ts";
import { brief, violation } from "../../../values/constraints.ts";
import { contains, type Interval, intervalText } from "../../../values/interval.ts";
import type { Type } from "../../../values/type.ts";
import { type Arguments, itemsOf, type Value } from "../../../values/value.ts";
import { exactSize, LineReader, Misfit } from "./line-reader.ts";
import { isSentinel } from "./write.ts";

/** Where and how a text differs from its declaration. */
export class InputFault {
  constructor(
    readonly line: number,
    readonly cause: string,
    /** A likely mend of the declaration. */
    readonly hint?: string,
  ) {}
}

/** The parts of an input, in the order of `partsOf`, if it fits the declaration and its constraints. */
export function parseInput(entries: Entry[], text: string): Value[] | InputFault {
  try {
    const reader = new InputReader(text);
    const parts = reader.entries(entries, {});
    reader.finish();
    return parts;
  } catch (error) {
    if (error instanceof InputFault) return error;
    throw error;
  }
}

/** The lines of an input, without the line ends, nor the mark that some editors put first. */
export function linesOfInput(text: string): string[] {
  const lines = text.replace(/^\ufeff/, "").split(/\r?\n/);
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

/** How many lines there are before the blank ones at the end, which a file may or may not have. */
export function filledCount(lines: string[]): number {
  return lines.findLastIndex((line) => line.trim() !== "") + 1;
}

class InputReader {
  private readonly lines: string[];
  private readonly filled: number;
  private next = 0;

  constructor(text: string) {
    this.lines = linesOfInput(text);
    this.filled = filledCount(this.lines);
  }

  entries(entries: Entry[], outer: Arguments): Value[] {
    const scope = { ...outer };
    return entries.flatMap((entry): Value[] => {
      if (entry.kind === "line") return this.line(entry, scope);
      if (entry.kind === "rows") return [this.rows(entry, scope)];
      return [entry.kind === "block" ? this.block(entry, scope) : this.choice(entry, scope)];
    });
  }

  finish(): void {
    const extra = this.lines.findIndex((line, index) => index >= this.next && line.trim() !== "");
    if (extra >= 0) throw fault(extra, "", "the end of the input", brief(this.lines[extra] ?? ""));
  }

  private line({ fields }: Line, scope: Arguments): Value[] {
    const at = this.next++;
    const reader = new LineReader(this.lines[at]);
    const values = fields.map(({ name, piece }, index) => {
      const value = onLine(at, name, () => reader.read(piece, scope, index === fields.length - 1));
      if (piece.kind === "series") this.refuseColumn(at, name, piece.type, value, scope);
      check(at, name, piece.type, value, scope);
      scope[name] = value;
      return value;
    });
    onLine(at, "", () => reader.finish());
    return values;
  }

  /** A list that stops too soon, at one item, and has a lone value below it, is likely written with an item a line. */
  private refuseColumn(at: number, name: string, type: Type, value: Value, scope: Arguments): void {
    if (itemsOf(value).length !== 1 || !/^\s*\S+\s*$/.test(this.lines[at + 1] ?? "")) return;
    const broken = violation(type, value, scope);
    if (!broken || broken.path.length > 0) return;
    const { line, cause } = fault(at, name, broken.expected, broken.found);
    throw new InputFault(line, cause, `If each item has a line of its own, give ${name} \`perLine: true\`.`);
  }

  private rows(rows: Rows, scope: Arguments): Value {
    const { name, type, row, until } = rows;
    const first = this.next;
    const items = this.repeated(name, rowCount(rows), until, scope, () => {
      const reader = new LineReader(this.lines[this.next]);
      return onLine(this.next++, name, () => {
        const item = reader.read(row, scope, true);
        reader.finish();
        return item;
      });
    });
    check(first, name, type, items, scope, true);
    scope[name] = items;
    return items;
  }

  private block({ times, until, entries }: Block, scope: Arguments): Value {
    const first = this.next;
    const items = this.repeated("", times, until, scope, () => this.entries(entries, scope));
    if (times && !contains(times, items.length, scope))
      throw fault(first, "", `these lines ${intervalText(times)} times`, String(items.length));
    return items;
  }

  private repeated(
    name: string,
    times: Interval | undefined,
    until: string | undefined,
    scope: Arguments,
    readOne: () => Value,
  ): Value[] {
    const count = until === undefined ? exactSize(times, scope) : undefined;
    const items: Value[] = [];
    const isWhole = (): boolean => {
      if (until !== undefined) return isSentinel(this.lines[this.next] ?? "", until);
      return count === undefined ? this.next >= this.filled : items.length >= count;
    };
    while (!isWhole()) {
      const wanted = until === undefined ? `${count} of these` : `the line ${brief(until)}`;
      if (this.next >= this.lines.length) throw fault(this.next, name, wanted, "the end of the input");
      const start = this.next;
      items.push(readOne());
      // Lines that turn out to be none would be repeated for ever.
      if (this.next === start && count === undefined) break;
    }
    if (until !== undefined) this.next++;
    return items;
  }

  /** Takes the first form that fits. If none does, tells of the one that got furthest. */
  private choice({ options }: Choice, scope: Arguments): Value {
    const first = this.next;
    let furthest = fault(first, "", "one of the forms under `either`", brief(this.lines[first] ?? ""));
    for (const [index, option] of options.entries()) {
      try {
        this.next = first;
        return [String(index), this.entries(option, scope)];
      } catch (error) {
        if (!(error instanceof InputFault)) throw error;
        if (error.line > furthest.line) furthest = error;
      }
    }
    throw furthest;
  }
}

function onLine<Read>(at: number, name: string, read: () => Read): Read {
  try {
    return read();
  } catch (error) {
    throw error instanceof Misfit ? fault(at, name, error.expected, error.found) : error;
  }
}

function check(at: number, name: string, type: Type, value: Value, scope: Arguments, hasRows = false): void {
  const broken = violation(type, value, scope);
  if (broken) throw fault(at + (hasRows ? (broken.path[0] ?? 0) : 0), name, broken.expected, broken.found);
}

function fault(at: number, name: string, expected: string, found: string): InputFault {
  return new InputFault(at + 1, `${name && `${name}: `}expected ${expected}, found ${found}`);
}
