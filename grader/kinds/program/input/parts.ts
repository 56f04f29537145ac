// The typed values behind a declared input: one for each field, and one for each of the other entries.

import type { Block, Choice, Entry, Piece, Rows, Single } from "../../../problem/input-format.ts";
import { parseInterval } from "../../../values/interval.ts";
import { withItems } from "../../../values/links.ts";
import { linkedTuple, type Parameter, type Type } from "../../../values/type.ts";

const WORD_CHARS = [..."abcxyzAB"];
const ONE = parseInterval("1")?.min;

/** The values of an entry that later bounds may name, with their types as declared. */
export function namedIn(entry: Entry): Parameter[] {
  if (entry.kind === "line") return entry.fields.map(({ name, piece }) => ({ name, type: piece.type }));
  return entry.kind === "rows" ? [{ name: entry.name, type: entry.type }] : [];
}

/** What is generated for these entries. A block or a choice gets a name that no value can have. */
export function partsOf(entries: Entry[]): Parameter[] {
  return entries.flatMap((entry, index) => {
    if (entry.kind === "line") return entry.fields.map(({ name, piece }) => ({ name, type: generatedType(piece) }));
    return { name: entry.kind === "rows" ? entry.name : `#${index}`, type: typeOfLines(entry) };
  });
}

function typeOfLines(entry: Rows | Block | Choice): Type {
  switch (entry.kind) {
    case "rows": {
      const { type, row } = entry;
      if (type.kind === "list") return { ...type, of: generatedType(row) };
      return row.kind === "series" ? { ...type, of: generatedType(row.item) } : type;
    }
    case "block":
      return { kind: "list", of: linkedTuple(partsOf(entry.entries)), length: entry.times };
    case "choice": {
      const options = entry.options.map((lines, at) => ({ name: String(at), type: linkedTuple(partsOf(lines)) }));
      return { kind: "variant", options };
    }
  }
}

function generatedType(piece: Piece): Type {
  if (piece.kind === "series") return { ...piece.type, of: generatedType(piece.item) };
  if (piece.kind === "group") return withItems(piece.type, piece.pieces.map(generatedType));
  return generatedSingle(piece);
}

/** Unless it is declared otherwise, a text is not empty, and a word is made of letters. */
function generatedSingle({ type, spacing }: Single): Type {
  if (type.kind !== "str" || type.oneOf) return type;
  const length = { min: type.length?.min ?? ONE, max: type.length?.max };
  return { ...type, length, chars: type.chars ?? (spacing ? undefined : WORD_CHARS) };
}
