import type { ClassResults, StudentResult } from "../../classroom/results.ts";
import { verdictOf } from "../../findings/finding.ts";
import type { Result } from "../../judge/result/result.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { ci } from "../../messages/ci.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { escapeControls } from "../../support/text.ts";
import { feedbackBlocks, headlineFacts } from "../feedback.ts";
import { PLAIN } from "../style.ts";
import { blocksText, verdictMark } from "../terminal.ts";
import { reference } from "./junit.ts";

// Each part of a summary is limited, because GitHub drops the whole past 1 MiB and one step may run several commands.
const MOST_TABLE_BYTES = 400_000;
const MOST_MISTAKES = 10;
const MOST_FEEDBACK_CHARS = 20_000;

/** The class at a glance, in GitHub's Markdown. */
export function classSummary(graded: ClassResults, lang: Lang): string {
  const say = ci[lang];
  const { marking, results, students, unmatched } = graded;
  const unjudged = results.filter(({ score }) => score === null).length;
  const grades = fitting(studentRows(graded, lang));
  const leftOut = students.length - Math.max(0, grades.length - 1);
  return paragraphs([
    `## ${marking.title ? literal(marking.title) : say.classResults}`,
    catalogue(lang).report.graded(results.length, students.length),
    unjudged > 0 && `**${say.unjudged(unjudged)}**`,
    unmatched.length > 0 && say.unmatched(unmatched.length),
    fitting(problemRows(graded, lang)).join("\n"),
    [...mistakeRows(graded, lang)].join("\n"),
    grades.join("\n"),
    leftOut > 0 && say.moreStudents(leftOut),
  ]);
}

/** One result, with its feedback as the terminal shows it. */
export function resultSummary(result: Result, lang: Lang): string {
  const feedback = blocksText(feedbackBlocks(result, lang, { withSteps: true }), PLAIN).trimEnd();
  const shown = escapeControls(feedback.slice(0, MOST_FEEDBACK_CHARS));
  const fence = "`".repeat((shown.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3));
  return paragraphs([
    `## ${verdictMark(result.verdict).mark} ${catalogue(lang).verdict[result.verdict]}: ${literal(result.problem)}`,
    headlineFacts(result, lang).join(" · "),
    `${fence}text\n${shown}\n${fence}`,
    feedback.length > MOST_FEEDBACK_CHARS && ci[lang].cutShort,
  ]);
}

function* problemRows({ problems, results }: ClassResults, lang: Lang): Iterable<string> {
  const { verdict, unit } = catalogue(lang);
  yield header([ci[lang].problem, ci[lang].handedIn, verdict.accepted, ci[lang].meanScore]);
  for (const { id } of problems) {
    const answers = results.filter(({ problem }) => problem === id);
    const scores = answers.flatMap(({ score }) => score ?? []);
    const mean = scores.reduce((total, score) => total + score, 0) / scores.length;
    const accepted = answers.filter((result) => result.verdict === "accepted").length;
    yield row([literal(id), answers.length, accepted, scores.length > 0 ? unit.number(Number(mean.toFixed(1))) : "–"]);
  }
}

function* mistakeRows({ mistakes }: ClassResults, lang: Lang): Iterable<string> {
  const worthARow = mistakes.filter(({ name, students }) => name || students.length > 1).slice(0, MOST_MISTAKES);
  if (worthARow.length > 0) yield header([ci[lang].mistake, ci[lang].problem, ci[lang].students]);
  for (const { name, problem, students, counterexample } of worthARow) {
    const label = name ? inLang(name, lang) : catalogue(lang).verdict[verdictOf(counterexample.finding)];
    yield row([literal(label), literal(problem), students.length]);
  }
}

function* studentRows({ students, problems, results, grades, marking }: ClassResults, lang: Lang): Iterable<string> {
  const { report, unit, verdict } = catalogue(lang);
  const byPlace = new Map(results.map((result) => [`${result.student}\n${result.problem}`, result]));
  const gradeOf = new Map(grades.map(({ student, grade }) => [student, grade]));
  const figure = (value?: number | null): string => (typeof value === "number" ? unit.number(value) : "?");
  const cell = (result?: StudentResult): string => {
    if (!result) return "–";
    const scored = result.score === null ? "?" : `${verdictMark(result.verdict).mark} ${figure(result.score)}`;
    return result.verdict === "accepted" ? scored : `${scored} ${verdict[result.verdict]}`;
  };
  yield header([report.student, ...problems.map(({ id }) => literal(id)), ci[lang].grade(figure(marking.scale))]);
  for (const { id, name } of students) {
    const cells = problems.map((problem) => cell(byPlace.get(`${id}\n${problem.id}`)));
    yield row([literal(name && name !== id ? `${name} (${id})` : id), ...cells, figure(gradeOf.get(id))]);
  }
}

function fitting(rows: Iterable<string>): string[] {
  const kept: string[] = [];
  let bytes = 0;
  for (const line of rows) {
    bytes += Buffer.byteLength(line) + 1;
    if (bytes > MOST_TABLE_BYTES) break;
    kept.push(line);
  }
  return kept;
}

/** Writes a user's text so that it stays text. Inside `code`, GitHub makes no link, mention or emoji of it either. */
function literal(text: string): string {
  return `<code>${escapeControls(text.slice(0, 300)).replace(/[\t\n!"#$&*<>[\\\]_`|~:@.]/g, reference)}</code>`;
}

function header(titles: string[]): string {
  return `${row(titles)}\n${row(titles.map(() => "---"))}`;
}

function row(cells: (string | number)[]): string {
  return `| ${cells.join(" | ")} |`;
}

function paragraphs(parts: (string | false)[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n\n`;
}
