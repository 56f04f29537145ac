import type { Limits } from "../problem/problem.ts";
import type { Files, Sandbox } from "../sandbox/sandbox.ts";
import { BesideMainCaller } from "./beside-main.ts";
import type { Build } from "./build.ts";
import type { Caller } from "./caller.ts";
import { CodeCaller } from "./code-caller.ts";
import { FolderCaller } from "./folder-caller.ts";
import { FunctionCaller } from "./function-caller.ts";
import { InteractiveRuns } from "./interactive-runs.ts";
import { LoneRuns, ProgramCaller } from "./program-caller.ts";
import { withWorkFolder } from "./work-folder.ts";

/**
 * Opens a session of the sandbox for a built program. Whoever opens it must close it. `filesAtLoad` are in the folder
 * while functions are loaded, because a file's top level may try them out. They must be no secret.
 */
export async function openCaller(sandbox: Sandbox, build: Build, limits: Limits, filesAtLoad?: Files): Promise<Caller> {
  return new FolderCaller(await openParts(sandbox, build, limits, filesAtLoad));
}

async function openParts(sandbox: Sandbox, build: Build, limits: Limits, filesAtLoad?: Files): Promise<Caller> {
  const { beside, cases, ...own } = build;
  const open = (part: Build): Promise<Caller> => openParts(sandbox, part, limits, filesAtLoad);
  if (cases) return new CodeCaller(await open({ ...own, beside }), cases, open);
  if (beside) return new BesideMainCaller(await open(own), beside, open);
  const allowed = { ...limits, memoryBytes: limits.memoryBytes + (build.ownBytes ?? 0) };
  if (build.peer) return new ProgramCaller(new InteractiveRuns(sandbox, build, build.peer, allowed));
  const session = await sandbox.open(withWorkFolder(build.program));
  return build.fresh === "run"
    ? new ProgramCaller(new LoneRuns(session, build, allowed))
    : new FunctionCaller(session, build, allowed, filesAtLoad);
}
