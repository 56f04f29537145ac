// With no sample to vouch for `run`, it is tried without the submission. What fails then is not the student's doing.
import { type Program, type Sandbox, SandboxError } from "../../sandbox/sandbox.ts";
import type { Build } from "../build.ts";
import { runAlone } from "./sample.ts";

export const MEND_RUN = "Mend run in languages.yaml, and add a sample.";

/** The `diagnose` of a runtime's program. It throws for a run that fails just as one without the file does. */
export async function controlOf(program: Program, sandbox: Sandbox): Promise<Build["diagnose"]> {
  const command = program.command.join(" ");
  const control = await runAlone(
    { program: { ...program, files: { empty: Buffer.alloc(0) } }, load: Buffer.alloc(0) },
    sandbox,
  );
  if (!["exited", "signalled"].includes(control.ending) || (control.ending === "exited" && control.status === 0))
    throw new SandboxError(`${command} does not run the submission: it does not miss the file. ${MEND_RUN}`);
  return async (ending, stderr) => {
    const endsAlike = ending.kind === control.ending && (ending.kind !== "exited" || ending.status === control.status);
    if (!endsAlike || gist(stderr) !== gist(control.stderr)) return ending;
    throw new SandboxError(
      `${command} fails alike with and without the submission. ${MEND_RUN} ${stderr.slice(0, 500)}`,
    );
  };
}

/** Standard error without folders and numbers, since each run has its own folder and process id. */
function gist(stderr: string): string {
  return stderr.replace(/[^\s'"]+/g, (word) => word.slice(word.lastIndexOf("/") + 1)).replace(/\d+/g, "");
}
