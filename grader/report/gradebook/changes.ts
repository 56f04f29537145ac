import type { Cause, Change, Difference } from "../../classroom/grades/change.ts";
import { type GradeWords, gradeWords } from "../../messages/grades.ts";
import type { Lang } from "../../messages/lang.ts";
import { type Cell, type CsvOptions, csvBytes, oneLine } from "./csv.ts";

export function changesText(changes: Change[], lang: Lang): string {
  const say = gradeWords(lang);
  if (changes.length === 0) return say.noChanges;
  const shown = (value: number | null | undefined): string =>
    value === undefined ? "–" : value === null ? say.notJudged : String(value).replace(".", lang === "pt" ? "," : ".");
  const line = (label: string, { before, after, causes }: Difference): string =>
    oneLine(`${label}: ${shown(before)} → ${shown(after)}  ${why(causes, say)}`.trimEnd());
  const lines = changes.flatMap((change) => [
    `  ${line(labelOf(change.student, change.name), change)}`,
    ...change.marks.map((mark) => `    ${line(mark.problem, mark)}`),
  ]);
  return [say.changed(changes.length), ...lines].join("\n");
}

/** A row for each student's grade, with no problem named, then one for each score of theirs that changed. */
export function changesCsv(changes: Change[], { lang, excel }: CsvOptions): Uint8Array {
  const say = gradeWords(lang);
  const { columns } = say;
  const rows = changes.flatMap(({ student, name, marks, before, after, causes }): Cell[][] => {
    const who = [{ id: student }, name];
    return [
      [...who, "", before, after, why([...causes, ...marks.flatMap((mark) => mark.causes)], say)],
      ...marks.map((mark) => [...who, { id: mark.problem }, mark.before, mark.after, why(mark.causes, say)]),
    ];
  });
  return csvBytes(
    [[columns.student, columns.name, columns.problem, columns.before, columns.after, columns.why], ...rows],
    excel,
  );
}

export function labelOf(id: string, name?: string): string {
  return name && name !== id ? `${name} (${id})` : id;
}

function why(causes: Cause[], say: GradeWords): string {
  const words = causes.map((cause) => {
    if (cause.kind === "override") return say.overridden(cause.reason);
    return cause.kind === "lateness" ? say.lateness(cause.before, cause.after) : say.causes[cause.kind];
  });
  return [...new Set(words)].join(" | ");
}
