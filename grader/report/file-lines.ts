import type { FailedCall } from "../findings/failed-call.ts";
import type { DiffLine } from "../findings/wrong-file.ts";
import { givenLines } from "../kinds/files/show.ts";
import { titled } from "../kinds/program/lines.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { differenceLines } from "./difference-lines.ts";

const ROOM = { lines: 20, columns: 160 };
const SIGNS: Record<DiffLine["side"], string> = { both: " ", expected: "-", actual: "+", gap: "⋮" };

/** The files that a failed run was given, and the runs that came before it. */
export function givenFileLines({ files }: FailedCall, say: Catalogue): string[] {
  if (!files) return [];
  const earlier = files.earlier ? titled(say.files.earlier, files.earlier.join("\n"), ROOM, say) : [];
  const lines = [...givenLines(files.given, ROOM, say), ...earlier];
  return lines.length > 0 ? [...lines, ""] : [];
}

/** The file that is wrong: a diff, or what it should hold if there is nothing to compare that with. */
export function wrongFileLines({ files, expected }: FailedCall, say: Catalogue): string[] {
  const [name, wanted] = Object.entries(expected.writes ?? {})[0] ?? [];
  if (name === undefined || typeof wanted !== "string") return [];
  if (!files?.diff) return ["", ...titled(say.files.shouldHold(name), wanted, ROOM, say)];
  return [
    "",
    say.files.diff(name),
    ...files.diff.map(({ side, text }) => `  ${SIGNS[side]} ${text}`.trimEnd()),
    ...(files.difference ? differenceLines(files.difference, say) : []),
  ];
}
