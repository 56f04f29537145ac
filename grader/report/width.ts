import { stripVTControlCharacters } from "node:util";

/** Each of these takes one column. Most of what Juiz prints has no others. */
const NARROW = /^[ -~À-ÿ✓✗…]*$/;

/** How many columns a terminal gives to a line. */
export function widthOf(line: string): number {
  const plain = stripVTControlCharacters(line);
  if (NARROW.test(plain)) return plain.length;
  // Loaded only now, because setting up Unicode's tables is a twentieth of a whole judging.
  return (require("string-width") as typeof import("string-width")).default(line);
}
