import { clip } from "../../values/literal.ts";
import type { Abrupt, Frame, RunEvent } from "../observation.ts";
import { type LineSpan, lineSpans } from "./elf.ts";

// From runner/crash.c, the C++ library and the C library.
const REPORT = /\njuiz-crash (\w+)((?: [0-9a-f]+)*)$/;
const UNCAUGHT = /terminate called after throwing an instance of '(.*)'\n(?: {2}what\(\): {2}(.*))?/;
const LAST_WORDS =
  /(Assertion .* failed\.?|\*\*\* [a-z ]+ \*\*\*|(?:free|malloc|realloc|munmap_chunk)\(\): .*|double free .*).*\n$/;

export function withoutReport(stderr: string): string {
  return stderr.replace(REPORT, "");
}

/** Explains a program's signals. Its standard error is its own, so it can mislead only its author. */
export function crashReader(
  program: Buffer,
  compiledAs: string,
  file: string,
): (ending: Abrupt, stderr: string) => RunEvent {
  let spans: LineSpan[] | undefined;
  const framesAt = (addresses: string): Frame[] =>
    (addresses.match(/\w+/g) ?? []).reverse().flatMap((digits) => {
      const address = Number.parseInt(digits, 16);
      spans ??= lineSpans(program, compiledAs);
      const span = spans.find(({ start, end }) => start <= address && address < end);
      return span ? [{ file, line: span.line, name: "" }] : [];
    });
  return (ending, stderr) => {
    if (ending.kind === "exited") return ending;
    const [report = "", cause, addresses = ""] = REPORT.exec(stderr) ?? [];
    if (cause === "memory") return { kind: "limit", limit: "memory" };
    const frames = framesAt(addresses);
    const before = ending.signal === "SIGABRT" ? stderr.slice(0, stderr.length - report.length) : "";
    const [, name, what = ""] = UNCAUGHT.exec(before) ?? [];
    if (name)
      return {
        kind: "raised",
        names: [clip(name, 100)],
        message: what === name ? "" : clip(what, 500),
        frames,
        wrongArity: false,
        changed: {},
      };
    const lastWords = clip(LAST_WORDS.exec(before)?.[1] ?? "", 200);
    return { kind: "crashed", signal: ending.signal, stackOverflow: cause === "stack", lastWords, frames };
  };
}
