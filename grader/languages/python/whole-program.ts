import type { Program } from "../../sandbox/sandbox.ts";
import { openCaller } from "../caller.ts";
import type { Build, SyntaxFault, Target } from "../language.ts";
import { requestLine } from "../protocol.ts";

/** The file is compiled once beforehand, so that a syntax error is told even when every case is hidden. */
export async function wholeProgram(
  program: Program,
  source: string,
  { sandbox, limits, preludes }: Target,
): Promise<Build | { syntax: SyntaxFault }> {
  const locate = (line: number): number => line;
  const check = requestLine({ load: source, names: [], compileOnly: true });
  const caller = await openCaller(sandbox, { program, load: check, fresh: "process", locate }, limits);
  const { event } = await caller.load().finally(() => caller.close());
  if (event.kind === "syntax") return { syntax: event.fault };
  return { program, load: requestLine({ program: source, prelude: preludes?.[".py"] }), fresh: "run", locate };
}
