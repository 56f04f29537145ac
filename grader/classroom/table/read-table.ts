import { readFileSync, statSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";
import { UsageError } from "../../messages/errors.ts";
import type { Encoding } from "../../support/encoding.ts";
import { decodeText, encodingOf } from "../../support/encoding.ts";

/** A spreadsheet saved as text, with all that it takes to write it back the same way. */
export interface Table {
  file: string;
  encoding: Encoding;
  bom: boolean;
  delimiter: string;
  lineEnd: string;
  /** Every row: title rows, empty rows, and a `sep=` line as one cell. Cells are not trimmed. */
  rows: Row[];
  headerIndex: number;
}

export interface Row {
  /** The line on which it starts. */
  line: number;
  cells: string[];
}

const MOST_MEGABYTES = 20;
const DELIMITERS = [";", ",", "\t"];
const SAVE_AS_CSV = 'Open it in the spreadsheet and save it as "CSV UTF-8".';

/** The header is the first row for which `isHeader` holds; it is given the cells trimmed and in composed form. */
export function readTable(path: string, isHeader: (cells: string[]) => boolean, bytes = readBytes(path)): Table {
  const text = decodeText(bytes);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString("hex", 0, 4)))
    throw new UsageError(`${path} is a workbook (such as .xlsx), not a CSV file. ${SAVE_AS_CSV}`);
  if (text.includes("\0")) throw new UsageError(`${path} is not a text file. ${SAVE_AS_CSV}`);
  if (text.trim() === "") throw new UsageError(`${path} is empty. It needs a header row and a row for each student.`);

  const stated = /^"?sep=(.)/i.exec(text)?.[1];
  const readings = (stated ? [stated] : DELIMITERS).map((delimiter) => {
    const { rows, brokenAt } = split(text, delimiter, stated !== undefined);
    const headerIndex = rows.findIndex(({ cells }) => isHeader(cells.map((cell) => cell.trim().normalize())));
    return { delimiter, rows, brokenAt, headerIndex, width: rows[headerIndex]?.cells.length ?? 0 };
  });
  const best = readings.reduce((widest, one) => (one.width > widest.width ? one : widest));
  if (best.brokenAt !== undefined)
    throw new UsageError(`${path}:${best.brokenAt}: a quotation mark opens here and never closes. Close or remove it.`);
  if (best.headerIndex < 0) throw new NoHeader(path);
  const { delimiter, rows, headerIndex } = best;
  const bom = /^(efbbbf|fffe|feff)/.test(bytes.toString("hex", 0, 3));
  return { file: path, encoding: encodingOf(bytes), bom, delimiter, lineEnd: lineEndOf(bytes), rows, headerIndex };
}

/** A caller that knows which columns it wants can catch this and name them. */
export class NoHeader extends UsageError {
  constructor(path: string) {
    super(`${path} has no row with the expected column names. Check that it is the right file, with its header row.`);
  }
}

function readBytes(path: string): Buffer {
  try {
    if (statSync(path).size <= MOST_MEGABYTES * 2 ** 20) return readFileSync(path);
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "EISDIR") throw new UsageError(`${path} is a folder. Name the CSV file.`);
    throw new UsageError((say) => say.usage.cannotRead(path, code));
  }
  throw new UsageError(`${path} is over ${MOST_MEGABYTES} MB, the limit for a table. Check that it is the right file.`);
}

function split(text: string, delimiter: string, hasSepLine: boolean): { rows: Row[]; brokenAt?: number } {
  const rows: Row[] = hasSepLine ? [{ line: 1, cells: [`sep=${delimiter}`] }] : [];
  let line = rows.length + 1;
  const keep = (cells: string[]): null => {
    rows.push({ line, cells });
    line += cells.join("").split("\n").length;
    return null;
  };
  const body = hasSepLine ? text.replace(/^.*\n?/, "") : text;
  try {
    parse(body, { delimiter, record_delimiter: "\n", relax_column_count: true, relax_quotes: true, on_record: keep });
    return { rows };
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenAt: line };
    throw error;
  }
}

function lineEndOf(bytes: Buffer): string {
  return /\r\n|\r|\n/.exec(bytes.toString("latin1").replaceAll("\0", ""))?.[0] ?? "\n";
}
