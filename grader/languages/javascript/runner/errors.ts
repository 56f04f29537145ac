import type { Raised } from "../../protocol.ts";

export const FILENAME = "submission.js";
export const DRIVER_FILENAME = "test.js";

const FRAME = /^\s+at (?:(?:async |new )?(.*?) \()?(submission\.js|test\.js):(\d+):(\d+)\)?$/gm;
const OUT_OF_MEMORY = /^(Array buffer allocation failed|Invalid string length|(Map|Set) maximum size exceeded)$/;

/** Describes whatever a student's code threw, with only the frames that are in their file. */
export function describeError(error: unknown): Raised {
  try {
    if (typeof error !== "object" || error === null) return { names: ["throw"], message: String(error), frames: [] };
    const { name, message = "", stack = "" } = error as Partial<Error>;
    const frames: Raised["frames"] = Array.from(String(stack).matchAll(FRAME), ([, where = "", unit, line, column]) => [
      Number(line),
      Number(column),
      where.replace(/^.*\.| \[as .*/g, "").replace("<anonymous>", ""),
      unit,
    ]);
    return {
      names: [...new Set([...(name && name !== "Error" ? [String(name)] : []), ...classNames(error)])],
      message: String(message).slice(0, 1000),
      frames: frames.reverse(),
      cause: error instanceof RangeError && OUT_OF_MEMORY.test(message) ? "memory" : undefined,
    };
  } catch {
    return { names: ["throw"], message: "", frames: [] };
  }
}

function classNames(value: object): string[] {
  const parent = Object.getPrototypeOf(value);
  return parent ? [String(parent.constructor?.name), ...classNames(parent)] : [];
}
