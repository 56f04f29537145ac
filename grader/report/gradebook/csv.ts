import { stringify } from "csv-stringify/sync";
import type { Lang } from "../../messages/lang.ts";
import { escapeControls } from "../../support/text.ts";

export interface CsvOptions {
  lang: Lang;
  /** For Excel where the decimal mark is a comma. */
  excel?: boolean;
}

export type Cell = string | number | null | undefined | { id: string };

export function csvBytes(rows: Cell[][], excel = false): Uint8Array {
  const text = stringify(
    rows.map((row) => row.map((cell) => cellText(cell, excel))),
    {
      bom: excel,
      delimiter: excel ? ";" : ",",
      record_delimiter: excel ? "\r\n" : "\n",
      // Text with the other separator is quoted too. A spreadsheet set for that one would split it, and could find a
      // formula in the rest.
      quoted_match: excel ? /,(?!\d+$)/ : /;/,
    },
  );
  return Buffer.from(text);
}

/** A user's text on one line, with nothing that a terminal would obey. */
export function oneLine(text: string): string {
  return escapeControls(text.replace(/\s+/g, (gap) => (/[\t\r\n]/.test(gap) ? " " : gap)));
}

function cellText(cell: Cell, excel: boolean): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "number") return excel ? String(cell).replace(".", ",") : String(cell);
  if (typeof cell === "string") return neutralised(cell);
  // Quotes alone do not stop Excel from reading 007 as 7. A formula that is one constant does.
  return excel && excelWouldAlter(cell.id) ? `="${cell.id}"` : neutralised(cell.id);
}

function neutralised(text: string): string {
  const line = oneLine(text);
  return /^\s*[=+\-@]/.test(line.normalize("NFKC")) ? `'${line}` : line;
}

/** Leading zeros, long numbers, and what passes for a date or an exponent. */
function excelWouldAlter(id: string): boolean {
  const looksNumeric = /^\d[\d.,:/e -]*$/i.test(id) && !/^[1-9]\d{0,10}$/.test(id);
  return looksNumeric || (/^(\d+[-/ ]?[a-z]{3}|[a-z]{3}[-/ ]?\d{1,4})$/i.test(id) && MONTH.test(id));
}

const MONTH = /jan|fe[bv]|mar|a[bp]r|ma[iy]|ju[nl]|aug|ago|se[pt]|o[cu]t|nov|de[cz]/i;
