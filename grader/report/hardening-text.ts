import type { Hardening } from "../authoring/harden/harden.ts";
import type { WrongProgram } from "../authoring/harden/survivors.ts";
import { type Catalogue, catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { escapeControls } from "../support/text.ts";
import { clip } from "../values/literal.ts";
import { type Style, wrapped } from "./style.ts";

const KILLS_SHOWN = 5;

export function hardeningText(
  { file, written, added, notKilled, points }: Hardening,
  lang: Lang,
  style: Style,
): string {
  const say = catalogue(lang).strength;
  const prose = (text: string, indent = ""): string => wrapped(escapeControls(text), style.columns, indent).join("\n");
  const cases = added.map(({ yaml, kills }) => {
    const notes = kills.slice(0, KILLS_SHOWN).map((program) => say.kills(nameOf(program, say)));
    if (kills.length > KILLS_SHOWN) notes.push(say.andMore(kills.length - KILLS_SHOWN));
    return [...notes.map((note) => style.paint("dim", escapeControls(`# ${note}`))), escapeControls(yaml)].join("\n");
  });
  const paragraphs =
    added.length === 0
      ? [prose(notKilled.length === 0 ? say.nothingToAdd : say.nothingAdded)]
      : [
          escapeControls((written ? say.added : say.wouldAdd)(added.length, file)),
          ...cases,
          style.paint("yellow", prose(say.reweighted(points.before, points.after))),
        ];
  const left = notKilled.map(({ program, why }) => prose(`- ${nameOf(program, say)}\n${say.why[why]}`, "  "));
  if (left.length > 0) paragraphs.push([say.notKilled, ...left].join("\n"));
  return `${paragraphs.join("\n\n")}\n`;
}

function nameOf(program: WrongProgram, say: Catalogue["strength"]): string {
  if (program.kind === "mutant") return say.mutant(program.line, clip(program.after, 120));
  return program.kind === "student" ? say.student(program.name.replaceAll("\n", " ")) : `solutions/${program.name}`;
}
