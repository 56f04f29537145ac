import type { ClassResults, StudentResult } from "../classroom/results.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { escapeControls } from "../values/text.ts";
import { aligned, type Style } from "./style.ts";
import { verdictMark } from "./terminal.ts";

/** A student × problem table for the terminal. */
export function classTable({ students, problems, results }: ClassResults, lang: Lang, { paint }: Style): string {
  const say = catalogue(lang);
  const byPlace = new Map(results.map((result) => [`${result.student}\n${result.problem}`, result]));
  const cell = (result?: StudentResult): string => {
    if (!result) return paint("dim", `–     ${say.report.notHandedIn}`);
    const { mark, look } = verdictMark(result.verdict);
    const score = result.score === null ? "" : say.unit.number(result.score);
    return paint(
      look,
      `${mark} ${score.padStart(3)}${result.verdict === "accepted" ? "" : ` ${say.verdict[result.verdict]}`}`,
    );
  };
  const header = [say.report.student, ...problems.map(({ id }) => id)].map((title) =>
    paint("bold", escapeControls(title)),
  );
  const rows = students.map(({ id: student }) => [
    escapeControls(student),
    ...problems.map(({ id: problem }) => cell(byPlace.get(`${student}\n${problem}`))),
  ]);
  return `${aligned([header, ...rows]).join("\n")}\n`;
}
