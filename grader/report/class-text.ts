import type { ClassResults, Mistake, StudentResult } from "../classroom/results.ts";
import { verdictOf } from "../findings/finding.ts";
import { catalogue } from "../messages/catalogue.ts";
import { gradeWords } from "../messages/grades.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import { pages } from "../messages/pages.ts";
import type { Block } from "../statement/blocks.ts";
import { escapeControls } from "../support/text.ts";
import { clip } from "../values/literal.ts";
import { doubtBlocks } from "./doubt-blocks.ts";
import { heldLines } from "./gradebook/held.ts";
import { mistakeBlocks } from "./mistake-blocks.ts";
import { aligned, PLAIN, type Style } from "./style.ts";
import { blocksText, verdictMark } from "./terminal.ts";
import { widthOf } from "./width.ts";

const MAX_MISTAKES = 3;
const MAX_LISTED = 10;

const oneLine = (text: string): string => escapeControls(text).replace(/[\n\t]/g, " ");

/** A student × problem table. An arrow leads to the mark left by a penalty or an override. */
export function classTable(graded: ClassResults, lang: Lang, style: Style): string {
  const whole = tableLines(graded, lang, style, true);
  // The verdicts' names are dropped where the table is too wide for a terminal, which would fold its rows. A log
  // scrolls.
  const fits = style === PLAIN || whole.every((line) => widthOf(line) <= style.columns);
  return `${(fits ? whole : tableLines(graded, lang, style, false)).join("\n")}\n`;
}

function tableLines(
  { students, problems, results, grades, marking }: ClassResults,
  lang: Lang,
  { paint }: Style,
  withVerdicts: boolean,
): string[] {
  const say = catalogue(lang);
  const byPlace = new Map(results.map((result) => [`${result.student}\n${result.problem}`, result]));
  const gradeOf = new Map(grades.map(({ student, grade }) => [student, grade === null ? "?" : say.unit.number(grade)]));
  const judged = (result?: StudentResult): string => {
    if (!result) return paint("dim", `–     ${say.report.notHandedIn}`);
    const { mark, look } = verdictMark(result.verdict);
    const score = result.score === null ? "" : say.unit.number(result.score);
    return paint(
      look,
      `${mark} ${score.padStart(3)}${result.verdict === "accepted" || !withVerdicts ? "" : ` ${say.verdict[result.verdict]}`}`,
    );
  };
  const marksOf = new Map(grades.map(({ student, marks }) => [student, marks]));
  const cell = (student: string, problem: string): string => {
    const result = byPlace.get(`${student}\n${problem}`);
    const mark = marksOf.get(student)?.[problem];
    if (mark?.held) return result ? `${judged(result)} → ?` : `?     ${pages[lang].held.toLowerCase()}`;
    const counts = mark?.score ?? null;
    return judged(result) + (counts === null || counts === result?.score ? "" : ` → ${say.unit.number(counts)}`);
  };
  const header = [say.report.student, ...problems.map(({ id }) => id), say.report.grade(marking.scale)];
  const rows = students.map(({ id, name }) => [
    oneLine(name && name !== id ? `${id} ${clip(name, 30)}` : id),
    ...problems.map((problem) => cell(id, problem.id)),
    gradeOf.get(id) ?? "",
  ]);
  return aligned([header.map((title) => paint("bold", oneLine(title))), ...rows]);
}

/** The table, then the commonest mistakes, then whatever needs the instructor's attention. */
export function classText(graded: ClassResults, lang: Lang, style: Style): string {
  const { report } = catalogue(lang);
  const section = (title: string, items: string[]): Block[] => {
    const rest = items.length > MAX_LISTED ? [report.moreCases(items.length - MAX_LISTED)] : [];
    return items.length === 0
      ? []
      : [
          { kind: "heading", text: title },
          { kind: "list", items: [...items.slice(0, MAX_LISTED).map(oneLine), ...rest] },
        ];
  };
  const shared = commonest(graded.mistakes);
  const unjudged = graded.results.filter(({ score }) => score === null);
  const blocks = [
    ...shared.flatMap((mistake) => groupBlocks(mistake, lang)),
    ...section(
      report.caughtByStress,
      graded.caughtByStress.map(({ student, problem }) => `${student}: ${problem}`),
    ),
    ...section(
      report.partlyStressed,
      graded.results.filter(isPartlyStressed).map(({ student, problem }) => `${student}: ${problem}`),
    ),
    ...section(report.notGraded, [...new Set(graded.unmatched.map(({ file, why }) => `${file}: ${why}`))]),
    ...section(
      report.notJudged,
      unjudged.map(({ file, message }) => `${file}: ${message}`),
    ),
    ...doubtBlocks(graded, lang),
    ...heldBlocks(graded, lang),
  ];
  return classTable(graded, lang, style) + (blocks.length > 0 ? `\n${blocksText(blocks, style)}` : "");
}

function isPartlyStressed({ notices }: StudentResult): boolean {
  return notices.some(({ kind }) => kind === "stress-cut-short");
}

/** Lists every held mark, however many, since each needs the instructor to act. */
function heldBlocks(graded: ClassResults, lang: Lang): Block[] {
  const say = gradeWords(lang);
  const items = heldLines(graded, lang);
  if (items.length === 0) return [];
  return [
    { kind: "heading", text: `${say.toSettle}. ${say.howToSettle}` },
    { kind: "list", items },
  ];
}

/** The largest groups, and the largest of every problem. */
function commonest(mistakes: Mistake[]): Mistake[] {
  const shared = mistakes.filter(({ students }) => students.length > 1);
  return shared.filter(
    ({ problem }, index) => index < MAX_MISTAKES || shared.findIndex((other) => other.problem === problem) === index,
  );
}

function groupBlocks({ problem, name, students, counterexample }: Mistake, lang: Lang): Block[] {
  const say = catalogue(lang);
  const label = name ? inLang(name, lang) : say.verdict[verdictOf(counterexample.finding)];
  return [
    { kind: "heading", text: `${say.report.sharedMistake(students.length, problem)}: ${label}` },
    ...mistakeBlocks(counterexample, lang),
  ];
}
