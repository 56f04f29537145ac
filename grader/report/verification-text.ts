import type { Level, Verification, VerifyFinding } from "../authoring/verify/report.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { escapeControls } from "../support/text.ts";
import { clip } from "../values/literal.ts";
import { type Look, PLAIN, type Style, wrapped } from "./style.ts";
import { widthOf } from "./width.ts";

const MARKS: Record<Level, [Look, string]> = {
  ok: ["green", "✓"],
  note: ["dim", "·"],
  warning: ["yellow", "!"],
  fault: ["red", "✗"],
};
const INDENT = "    ";
const MOST_BRIEF_INPUTS = 3;

/** With `isOneOfMany`, generated inputs take one line, and the caller asks about them all at the end. */
export function verificationText(verification: Verification, lang: Lang, style = PLAIN, isOneOfMany = false): string {
  const { problem, status } = verification;
  const say = catalogue(lang).verify;
  const findings = verification.findings.map((one) => (isOneOfMany ? withBriefInputs(one, lang, style) : one));
  const warnings = findings.filter(({ level }) => level === "warning").length;
  const [look, mark] = MARKS[status === "verified" ? "ok" : "fault"];
  const headline = [style.paint("bold", style.paint(look, `${mark} ${say.status[status]}`)), escapeControls(problem)];
  if (warnings > 0) headline.push(say.warnings(warnings));
  return `${[headline.join("   "), ...findings.flatMap((one) => findingLines(one, style))].join("\n")}\n`;
}

/** The first input, and those after it that fit on its line. */
function withBriefInputs({ inputs, ...finding }: VerifyFinding, lang: Lang, { columns }: Style): VerifyFinding {
  if (!inputs) return finding;
  const room = columns - INDENT.length;
  const lineOf = (count: number): string => catalogue(lang).verify.someInputs(inputs.slice(0, count).join("  |  "));
  let count = MOST_BRIEF_INPUTS;
  while (count > 1 && widthOf(lineOf(count)) > room) count--;
  return { ...finding, message: clip(lineOf(count), room - 1) };
}

function findingLines({ level, message, file, line, inputs = [] }: VerifyFinding, { paint, columns }: Style): string[] {
  const [first, ...rest] = wrapped(escapeControls(message), columns - INDENT.length);
  const listed = inputs.map((input) => `  ${escapeControls(input)}`);
  const lines = [`  ${paint(...MARKS[level])} ${first}`, ...[...rest, ...listed].map((text) => INDENT + text)];
  if (!file || level === "ok" || level === "note") return lines;
  return [...lines, INDENT + paint("dim", escapeControls(line ? `${file}:${line}` : file))];
}
