import type { Level, Verification, VerifyFinding } from "../authoring/verify/report.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { escapeControls } from "../support/text.ts";
import { type Look, PLAIN, type Style, wrapped } from "./style.ts";

const MARKS: Record<Level, [Look, string]> = {
  ok: ["green", "✓"],
  note: ["dim", "·"],
  warning: ["yellow", "!"],
  fault: ["red", "✗"],
};
const INDENT = "    ";

export function verificationText({ problem, status, findings }: Verification, lang: Lang, style = PLAIN): string {
  const say = catalogue(lang).verify;
  const warnings = findings.filter(({ level }) => level === "warning").length;
  const [look, mark] = MARKS[status === "verified" ? "ok" : "fault"];
  const headline = [style.paint("bold", style.paint(look, `${mark} ${say.status[status]}`)), escapeControls(problem)];
  if (warnings > 0) headline.push(say.warnings(warnings));
  return `${[headline.join("   "), ...findings.flatMap((one) => findingLines(one, style))].join("\n")}\n`;
}

function findingLines({ level, message, file, line }: VerifyFinding, { paint, columns }: Style): string[] {
  const [first, ...rest] = wrapped(escapeControls(message), columns - INDENT.length);
  const lines = [`  ${paint(...MARKS[level])} ${first}`, ...rest.map((text) => INDENT + text)];
  if (!file || level === "ok" || level === "note") return lines;
  return [...lines, INDENT + paint("dim", escapeControls(line ? `${file}:${line}` : file))];
}
