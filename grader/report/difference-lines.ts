import type { Difference, ValueDifference } from "../findings/failed-call.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { showCombining } from "../values/accents.ts";
import { commonStart } from "../values/literal.ts";

const MARKS: Record<string, string> = { " ": "·", "\t": "→", "\n": "↵", "\r": "\\r", "\u00a0": "\\xa0" };

/** Where two outputs first differ, with every space and combining accent made visible. */
export function differenceLines({ line, column, expected, actual }: Difference, say: Catalogue): string[] {
  const visible = (text?: string): string | undefined =>
    text && showCombining(text).replace(/\s/g, (space) => MARKS[space] ?? space);
  // The column is named only where the line's start is cut off.
  const heading = say.report.firstDifference(line, actual?.startsWith("…") ? column : undefined);
  return sideBySide(heading, visible(expected), visible(actual), say);
}

/** Where two values first differ. */
export function valueDifferenceLines(
  { of = "", at, expected, actual, isInTree }: ValueDifference,
  say: Catalogue,
): string[] {
  return sideBySide(
    at === ""
      ? say.report.unmatchedItems(of)
      : say.report.differenceAt((of || (isInTree ? say.structures.result : "")) + at),
    expected,
    actual,
    say,
  );
}

function sideBySide(
  heading: string,
  expected: string | undefined,
  actual: string | undefined,
  { report }: Catalogue,
): string[] {
  const width = Math.max(report.expected.length, report.yours.length) + 2;
  const [wanted, given] = differingCharacters(expected ?? "", actual ?? "") ?? [];
  return [
    "",
    heading,
    `    ${report.expected.padEnd(width)}${expected ?? report.nothing}`,
    `    ${report.yours.padEnd(width)}${actual ?? report.nothing}`,
    ...(wanted && given ? [report.characters(wanted, given)] : []),
  ];
}

/** The first two characters that differ, with their codes, if either is beyond ASCII and so may look like the other. */
function differingCharacters(expected: string, actual: string): string[] | undefined {
  const at = commonStart(expected, actual);
  const characters = [expected, actual].map((text) => [...text.slice(at, at + 2)][0] ?? "");
  const areOwn = characters.every((character) => character !== "" && !/[·→↵…\\]/.test(character));
  if (!areOwn || !/\P{ASCII}/u.test(characters.join(""))) return undefined;
  return characters.map((character) => `${character} (${codeOfCharacter(character)})`);
}

function codeOfCharacter(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
