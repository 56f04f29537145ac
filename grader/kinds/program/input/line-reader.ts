// Reads the values within one line of an input.

import { isExact, type Piece, type Series, type Single } from "../../../problem/input-format.ts";
import { brief } from "../../../values/constraints.ts";
import { type Interval, resolve } from "../../../values/interval.ts";
import { type Arguments, fromInteger, type Value } from "../../../values/value.ts";

const INTEGER = /^[+-]?\d+$/;
const DECIMAL = /^[+-]?(?:\d+\.?(\d*)|\.(\d+))(?:e[+-]?\d+)?$/i;

/** Says how a text differs from its declaration. It is no `Error`, because generation makes many and needs no stack. */
export class Misfit {
  constructor(
    readonly expected: string,
    readonly found: string,
  ) {}
}

/** The one size that an interval allows, if it allows one only. */
export function exactSize(size: Interval | undefined, scope: Arguments): number | undefined {
  return isExact(size) ? Number(resolve(size, scope).min) : undefined;
}

/** Its methods throw a `Misfit`. Any run of spaces and tabs is as good as one space. */
export class LineReader {
  private at = 0;

  /** `line` is undefined past the end of the input, where only an empty text or list can be read. */
  constructor(private readonly line: string | undefined) {}

  /** `stops` are the separators of the pieces that this one is inside. */
  read(piece: Piece, scope: Arguments, isLast: boolean, stops: string[] = []): Value {
    if (piece.kind === "single") return piece.spacing ? this.rest() : singleValue(piece, this.word(stops, piece));
    const separator = piece.separator.trim();
    const inner = separator ? [...stops, separator] : stops;
    if (piece.kind === "series") return this.series(piece, scope, isLast, inner);
    const { linked } = piece.type;
    const own = linked ? { ...scope } : scope;
    return piece.pieces.map((one, index) => {
      if (index > 0) this.pass(separator);
      const item = this.read(one, own, isLast && index === piece.pieces.length - 1, inner);
      if (linked?.[index]) own[linked[index].name] = item;
      return item;
    });
  }

  finish(): void {
    if (!this.isAtEnd()) throw new Misfit("the end of the line", brief(this.rest().trim()));
  }

  /** A list that ends its line is read to the end, so that a wrong count is told as one. */
  private series(
    { type, item, separator, until }: Series,
    scope: Arguments,
    isLast: boolean,
    stops: string[],
  ): Value[] {
    const count = until === undefined && !isLast ? exactSize(type.length, scope) : undefined;
    const items: Value[] = [];
    const isWhole = (): boolean => (count === undefined ? this.isAtEnd() : items.length >= count);
    while (until !== undefined || !isWhole()) {
      if (until !== undefined && this.isAtEnd()) throw new Misfit(`${until} to end the list`, this.describeEnd());
      if (items.length > 0) this.pass(separator.trim());
      if (until !== undefined && this.passWord(until, stops)) break;
      const start = this.at;
      items.push(this.read(item, scope, false, stops));
      if (this.at === start && count === undefined) break;
    }
    return items;
  }

  private word(stops: string[], piece: Single): string {
    this.skipSpaces();
    const start = this.at;
    // A sign is part of its number even where a dash is the separator.
    if (piece.type.kind !== "str" && this.line?.[this.at] === "-") this.at++;
    while (!this.isAtStop(stops)) this.at++;
    if (this.at === start) throw new Misfit(describe(piece), this.isAtEnd() ? this.describeEnd() : brief(this.rest()));
    return (this.line ?? "").slice(start, this.at);
  }

  private passWord(word: string, stops: string[]): boolean {
    this.skipSpaces();
    const start = this.at;
    if (!this.line?.startsWith(word, start)) return false;
    this.at += word.length;
    if (this.isAtStop(stops)) return true;
    this.at = start;
    return false;
  }

  private pass(separator: string): void {
    this.skipSpaces();
    if (!(this.line ?? "").startsWith(separator, this.at))
      throw new Misfit(brief(separator), this.isAtEnd() ? this.describeEnd() : brief(this.rest()));
    this.at += separator.length;
  }

  /** After other values, the spaces that part it from them are not its own. */
  private rest(): string {
    if (this.at > 0) this.skipSpaces();
    const rest = (this.line ?? "").slice(this.at);
    this.at += rest.length;
    return rest;
  }

  private isAtStop(stops: string[]): boolean {
    const { line = "", at } = this;
    return at >= line.length || isSpace(line[at]) || stops.some((stop) => line.startsWith(stop, at));
  }

  private isAtEnd(): boolean {
    this.skipSpaces();
    return this.at >= (this.line?.length ?? 0);
  }

  private skipSpaces(): void {
    while (isSpace(this.line?.[this.at])) this.at++;
  }

  private describeEnd(): string {
    return this.line === undefined ? "the end of the input" : "the end of the line";
  }
}

function isSpace(character: string | undefined): boolean {
  return character === " " || character === "\t";
}

function singleValue(piece: Single, word: string): Value {
  const { type, decimals = Number.POSITIVE_INFINITY } = piece;
  if (type.kind === "str") return word;
  const [decimal, fraction, onlyFraction] = (type.kind === "float" && DECIMAL.exec(word)) || [];
  const places = (fraction ?? onlyFraction ?? "").replace(/0+$/, "").length;
  if (decimal && places <= decimals && Number.isFinite(Number(word))) return Number(word) + 0;
  if (type.kind === "float" || !INTEGER.test(word)) throw new Misfit(describe(piece), brief(word));
  return word.length < 16 ? Number(word) + 0 : fromInteger(BigInt(word));
}

function describe({ type, decimals }: Single): string {
  if (type.kind === "str") return type.isChar ? "a character" : "a word";
  if (type.kind !== "float") return "a whole number";
  return decimals === undefined ? "a number" : `a number with at most ${decimals} decimal places`;
}
