import { clip } from "../../values/literal.ts";
import type { Abrupt, RunEvent } from "../observation.ts";
import type { SourceLines } from "./source-lines.ts";

// These match what runner/crash.c, the C++ library and the C library print.
const REPORT = /\njuiz-crash (\w+)((?: [0-9a-f]{1,16})*)$/;
const UNCAUGHT = /terminate called after throwing an instance of '(.*)'\n(?: {2}what\(\): {2}(.*))?/;
const LAST_WORDS =
  /(Assertion .* failed\.?|\*\*\* [a-z ]+ \*\*\*|(?:free|malloc|realloc|munmap_chunk)\(\): .*|double free .*).*\n$/;

export function withoutReport(stderr: string): string {
  return stderr.replace(REPORT, "");
}

/** Explains a program's signal. Its standard error is its own, so it can mislead only its author. */
export async function explainCrash(ending: Abrupt, stderr: string, lines: SourceLines): Promise<RunEvent> {
  if (ending.kind === "exited") return ending;
  const [, cause, listed = ""] = REPORT.exec(stderr) ?? [];
  const before = ending.signal === "SIGABRT" ? withoutReport(stderr) : "";
  const [, name, what = ""] = UNCAUGHT.exec(before) ?? [];
  if (cause === "memory" || name === "std::bad_alloc") return { kind: "limit", limit: "memory" };
  const addresses = (listed.match(/\w+/g) ?? []).map((digits) => BigInt(`0x${digits}`));
  const frames = (await lines.at(addresses.reverse())).map((place) => ({ ...place, name: "" }));
  if (name)
    return {
      kind: "raised",
      names: [clip(name, 100)],
      message: what === name ? "" : clip(what, 500),
      frames,
      changed: {},
      isUnlisted: true,
    };
  const lastWords = clip(LAST_WORDS.exec(before)?.[1] ?? "", 200);
  return { kind: "crashed", signal: ending.signal, stackOverflow: cause === "stack", lastWords, frames };
}
