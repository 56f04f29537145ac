import type { FailedCall } from "../findings/failed-call.ts";
import type { Finding, ProgramError } from "../findings/finding.ts";
import { faultWords } from "../judge/wording/links-wording.ts";
import { catalogue } from "../messages/catalogue.ts";
import { inLang, type Lang } from "../messages/lang.ts";
import { mistakes } from "../messages/mistakes.ts";
import { type Block, gridBlocks } from "../statement/blocks.ts";
import { callLines } from "./call-lines.ts";

/** A group's counterexample, told to the instructor. */
export function mistakeBlocks(failure: FailedCall, lang: Lang): Block[] {
  const say = catalogue(lang);
  const words = mistakes[lang];
  const text = (failure.run && describeRun(failure.finding, lang)) ?? describe(failure.finding, lang);
  const blocks: Block[] = [
    ...gridBlocks(failure.drawings, failure.picture, lang, say),
    { kind: "code", lines: callLines(failure, { ...say, report: { ...say.report, yours: words.theirs } }) },
  ];
  if (text) blocks.unshift({ kind: "text", text });
  if (failure.hint)
    blocks.push({ kind: "note", tone: "hint", label: words.hint, text: inLang(failure.hint, lang).trim() });
  return blocks;
}

function describe(finding: Finding, lang: Lang): string | undefined {
  const words = mistakes[lang];
  if ("error" in finding) return words.error(errorText(finding.error));
  if (finding.kind === "type") return words.type(finding.expected, finding.actual);
  if (finding.kind === "mutated") return words.mutated(finding.param);
  const { structures } = catalogue(lang);
  if (finding.kind === "links") return structures.mistake(faultWords(finding.fault, finding.param, structures));
  const kinds: Partial<Record<Finding["kind"], string>> = words.kinds;
  return kinds[finding.kind];
}

function describeRun(finding: Finding, lang: Lang): string | undefined {
  const { program, dialogue, interactive } = catalogue(lang);
  const kinds: Partial<Record<Finding["kind"], string>> = {
    ...program.mistakes,
    ...dialogue.mistakes,
    ...interactive.mistakes,
  };
  return "error" in finding ? program.stopsWith(errorText(finding.error)) : kinds[finding.kind];
}

function errorText({ name, message }: ProgramError): string {
  return [name, message].filter(Boolean).join(": ");
}
