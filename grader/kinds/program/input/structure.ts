import type { InputFormat } from "../../../problem/input-format.ts";
import type { Structure } from "../../../stress/structured-inputs.ts";
import { InputFault, parseInput } from "./parse.ts";
import { partsOf } from "./parts.ts";
import { writeInput } from "./write.ts";

/** How a whole program's input text and its empty command line are made from the declared values. */
export function structureOf({ entries }: InputFormat): Structure {
  const read: Structure["read"] = ([text]) => {
    const parts = parseInput(entries, String(text));
    return parts instanceof InputFault ? undefined : parts;
  };
  return {
    parts: partsOf(entries),
    read,
    // The text is read back, because rounding a number or leaving out a sentinel's double may break a constraint.
    write(parts) {
      const values = [writeInput(entries, parts), []];
      return read(values) && values;
    },
  };
}
