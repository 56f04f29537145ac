// Tells a roster's students from the other rows that offices print among them.
import { fold } from "./names.ts";
import type { Columns } from "./roster-columns.ts";

const FOOTER_START =
  /^((sub)?tota(l|is)|m[eé]dia|average|count|gerad[oa]|generated|impress[oa]|printed|emitid[oa]|exportad[oa]|exported|assinatura|signature|([oa] )?(docente|regente)|(p[aá]gina|p[aá]g\.?|page) \d+|\d+ (alunos|estudantes|inscritos|regist[r]?os|students|records|rows)|points possible)(?!\p{L})/iu;
const DATE = /\d{4}-\d\d-\d\d|\d\d?[-/]\d\d?[-/]\d{4}/;

/** Leaves out empty rows, the header again on a new page, and totals, dates, page numbers and signatures. */
export function studentRows<Row extends { cells: string[] }>(rows: Row[], header: string[], columns: Columns): Row[] {
  const headerText = fold(header.join(""));
  const written = rows.filter(({ cells }) => !["", headerText].includes(fold(cells.join(""))));
  const isWide = written.filter(({ cells }) => filled(cells).length > 1).length * 2 >= written.length;
  return written.filter(({ cells }) => !isFooter(cells, columns, isWide));
}

const filled = (cells: string[]): string[] => cells.flatMap((cell) => cell.trim().normalize() || []);

/** `isWide` says that the students' rows have several cells, so that a sentence alone in its row stands out. */
function isFooter(cells: string[], columns: Columns, isWide: boolean): boolean {
  const cell = (place: number): string => cells[place]?.trim() ?? "";
  if (
    cell(columns.email).includes("@") ||
    [columns.identifier, columns.canvasId].some((at) => /^\D{0,14}\d+$/.test(cell(at)))
  )
    return false;
  const texts = filled(cells);
  if (FOOTER_START.test(texts.join(" "))) return true;
  if ([columns.number, columns.name].some((place) => /:(\s|$)/.test(cell(place)) || DATE.test(cell(place))))
    return true;
  if (!isWide || texts.length > 1) return false;
  const name = cell(columns.name) || cell(columns.first);
  return name ? /\d/.test(name) : /\s/.test(texts[0] ?? "") || /^\D+$/.test(cell(columns.number));
}
