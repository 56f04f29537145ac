// A declared input in the words of a statement.

import type { Language } from "../../../languages/language.ts";
import type { Catalogue } from "../../../messages/catalogue.ts";
import { type Block, type Entry, isExact, type Piece, type Rows, rowCount } from "../../../problem/input-format.ts";
import { itemNames } from "../../../values/links.ts";
import type { Notation } from "../../../values/literal.ts";
import { constraintWords, intervalWords, listPhrases } from "../../function/constraint-words.ts";

/** A sentence for each line or group of lines, and then one for each value. */
export function inputSentences(entries: Entry[], { notation }: Language, say: Catalogue): string[] {
  const { input } = say;
  const layout = entries.map((entry, index) => (index === 0 ? input.first : input.next)(entryWords(entry, say)));
  return [...layout, ...entries.flatMap((entry) => valueSentences(entry, notation, say))];
}

function entryWords(entry: Entry, say: Catalogue): string {
  const { input } = say;
  const inTurn = (entries: Entry[]): string => {
    const words = entries.map((one) => entryWords(one, say)).join(input.thenAnother);
    return entries.length > 1 ? `(${words})` : words;
  };
  switch (entry.kind) {
    case "line":
      return input.line(
        listed(
          entry.fields.map(({ name }) => name),
          "conjunction",
          say,
        ),
      );
    case "rows": {
      const rows = (entry.type.kind === "grid" ? input.gridRows : input.rows)(entry.name);
      return rows + endWords(entry.until, isExact(rowCount(entry)), say);
    }
    case "block":
      return blockWords(entry, inTurn(entry.entries), say);
    case "choice":
      return listed(entry.options.map(inTurn), "disjunction", say);
  }
}

function blockWords({ times, until }: Block, lines: string, say: Catalogue): string {
  const repeated = times ? say.input.times(intervalWords(times, say.statement), lines) : say.input.anyTimes(lines);
  return repeated + endWords(until, isExact(times), say);
}

function endWords(until: string | undefined, isCounted: boolean, { input }: Catalogue): string {
  if (until === undefined) return isCounted ? "" : input.toTheEnd;
  return until === "" ? input.endedByBlank : input.endedByLine(until);
}

function valueSentences(entry: Entry, notation: Notation, say: Catalogue): string[] {
  if (entry.kind === "line")
    return entry.fields.map(({ name, piece }) => `${name}: ${pieceWords(piece, notation, say)}.`);
  if (entry.kind === "rows") return [`${entry.name}: ${rowsWords(entry, notation, say)}.`];
  const inner = entry.kind === "block" ? entry.entries : entry.options.flat();
  return inner.flatMap((one) => valueSentences(one, notation, say));
}

function rowsWords({ type, row }: Rows, notation: Notation, say: Catalogue): string {
  const { input, statement } = say;
  if (type.kind === "list")
    return joined([...listPhrases(type, statement), statement.eachItem(pieceWords(row, notation, say))]);
  if (row.kind !== "series") return joined([constraintWords(type, notation, statement), input.unspaced]);
  return joined([
    constraintWords({ ...type, of: { kind: "any" } }, notation, statement),
    input.apartBy(row.separator),
    statement.eachCell(pieceWords(row.item, notation, say)),
  ]);
}

function pieceWords(piece: Piece, notation: Notation, say: Catalogue): string {
  const { input, statement } = say;
  if (piece.kind === "series")
    return joined([
      ...listPhrases(piece.type, statement),
      input.apartBy(piece.separator),
      piece.until !== undefined && input.endedBy(piece.until),
      statement.eachItem(pieceWords(piece.item, notation, say)),
    ]);
  if (piece.kind === "group") {
    const parts = piece.pieces.map((one, index) => {
      const words = pieceWords(one, notation, say);
      const name = itemNames(piece.type)?.[index];
      return name ? `${name} (${words})` : `(${words})`;
    });
    return `${listed(parts, "conjunction", say)}, ${input.apartBy(piece.separator)}`;
  }
  const { type, spacing, decimals, digits } = piece;
  const isSaidByConstraints = type.oneOf !== undefined || (type.kind === "str" && type.isChar);
  const noun =
    type.kind === "str" ? (spacing ? input.text : input.word) : type.kind === "float" ? input.number : input.integer;
  const phrases = [
    !isSaidByConstraints && noun,
    constraintWords(type, notation, statement).replaceAll("; ", ", "),
    decimals !== undefined && input.decimals(decimals),
    digits !== undefined && input.digits(digits),
    spacing === "any" && !isSaidByConstraints && input.anySpacing,
  ];
  return phrases.filter(Boolean).join(", ");
}

function joined(phrases: (string | false | undefined)[]): string {
  return phrases.filter(Boolean).join("; ");
}

function listed(words: string[], type: Intl.ListFormatType, { lang }: Catalogue): string {
  return new Intl.ListFormat(lang === "en" ? "en-GB" : "pt-PT", { type }).format(words);
}
