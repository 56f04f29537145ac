// Writes the parts of a declared input as its text.

import type { Entry, Piece, Single } from "../../../problem/input-format.ts";
import { hasTag, itemsOf, type Value } from "../../../values/value.ts";

let plainDecimal: Intl.NumberFormat | undefined;

/** The format is made when it is first needed, because that takes longer than reading most problems. */
function withAllDigits(number: number): string {
  plainDecimal ??= new Intl.NumberFormat("en", { useGrouping: false, maximumFractionDigits: 15 });
  return plainDecimal.format(number);
}

export function writeInput(entries: Entry[], parts: Value[]): string {
  return linesOf(entries, parts)
    .map((line) => `${line}\n`)
    .join("");
}

/** Whether a line or an item is the one that ends its list, however it is spaced. */
export function isSentinel(text: string, until: string | undefined): boolean {
  const words = (some: string): string => some.trim().split(/\s+/).join(" ");
  return until !== undefined && words(text) === words(until);
}

function linesOf(entries: Entry[], parts: Value[]): string[] {
  let used = 0;
  return entries.flatMap((entry) => entryLines(entry, () => parts[used++] ?? null));
}

function entryLines(entry: Entry, nextPart: () => Value): string[] {
  switch (entry.kind) {
    case "line": {
      const texts = entry.fields.map(({ piece }) => pieceText(piece, nextPart()));
      return [texts.filter((text) => text !== "").join(" ")];
    }
    case "rows": {
      const rows = itemsOf(nextPart()).map((row) => [pieceText(entry.row, row)]);
      return ended(rows, entry.until);
    }
    case "block": {
      const times = itemsOf(nextPart()).map((parts) => linesOf(entry.entries, itemsOf(parts)));
      return ended(times, entry.until);
    }
    case "choice": {
      const [option, parts = []] = itemsOf(nextPart());
      return linesOf(entry.options[Number(option)] ?? [], itemsOf(parts));
    }
  }
}

/** The items, and then the sentinel if there is one. An item that would be taken for it is left out. */
function ended(items: string[][], until: string | undefined): string[] {
  if (until === undefined) return items.flat();
  return [...items.filter(([first = ""]) => !looksLike(first, until)).flat(), until];
}

/** A program that reads numbers takes 0.0 and 00 for the sentinel 0 too. */
function looksLike(text: string, until: string): boolean {
  return isSentinel(text, until) || (until !== "" && text !== "" && Number(text) === Number(until));
}

function pieceText(piece: Piece, value: Value): string {
  if (piece.kind === "single") return singleText(piece, value);
  const items = itemsOf(value);
  if (piece.kind === "group")
    return piece.pieces.map((one, index) => pieceText(one, items[index] ?? null)).join(piece.separator);
  return ended(
    items.map((item) => [pieceText(piece.item, item)]),
    piece.until,
  ).join(piece.separator);
}

function singleText({ type, spacing, decimals, digits = 1 }: Single, value: Value): string {
  if (type.kind === "str")
    return spacing === "single" && !type.oneOf ? singlySpaced(String(value), type.chars) : String(value);
  if (type.kind === "float") return decimalText(Number(value), decimals);
  const integer = hasTag(value, "$int") ? value.$int : String(value);
  return integer.replace(/\d+/, (number) => number.padStart(digits, "0"));
}

/** It never has an exponent or a minus before zero, which few first programs read. */
function decimalText(number: number, decimals: number | undefined): string {
  const text = decimals === undefined || Math.abs(number) >= 1e21 ? withAllDigits(number) : number.toFixed(decimals);
  return Number(text) === 0 ? text.replace("-", "") : text;
}

/** A space at an end or beside another becomes one of the text's other characters, so that its length stays. */
function singlySpaced(text: string, chars = ["a"]): string {
  const other = /\S/u.exec(text + chars.join(""))?.[0] ?? "";
  return text.replace(/^\s|\s$|(?<=\s)\s/g, () => other);
}
