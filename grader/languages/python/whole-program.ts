import type { Program } from "../../sandbox/sandbox.ts";
import type { Build } from "../build.ts";
import type { Target } from "../language.ts";
import { openCaller } from "../open-caller.ts";
import { requestLine } from "../protocol.ts";
import type { Location, SourceFile } from "../sources.ts";
import type { SyntaxFault } from "../syntax-fault.ts";

/** The file is compiled once beforehand, so that a syntax error is told even when every case is hidden. */
export async function wholeProgram(
  program: Program,
  { name: file, text: source }: SourceFile,
  { sandbox, limits, preludes }: Target,
): Promise<Build | { syntax: SyntaxFault }> {
  const locate = (line: number): Location => ({ file, line });
  const check = requestLine({ load: source, names: [], compileOnly: true });
  const caller = await openCaller(sandbox, { program, load: check, fresh: "process", locate }, limits);
  const { event } = await caller.load().finally(() => caller.close());
  if (event.kind === "syntax") return { syntax: event.fault };
  return { program, load: requestLine({ program: source, prelude: preludes?.[".py"] }), fresh: "run", locate };
}
