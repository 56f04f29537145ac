// Vitest runs this before each file of the project "unit". It fails a test that starts a process, even where the code
// under test swallows the error. Threads are refused too, because one could start a process unseen.
import childProcess from "node:child_process";
import { syncBuiltinESMExports } from "node:module";
import workerThreads from "node:worker_threads";
import { afterAll, afterEach } from "vitest";

const RULE = "A .unit.test.ts file may start no process or thread. Drop .unit from its name, or move this test.";
const STARTERS = [
  // Every asynchronous function of node:child_process goes through this method.
  [childProcess.ChildProcess.prototype, "spawn"],
  [childProcess, "spawnSync"],
  [childProcess, "execSync"],
  [childProcess, "execFileSync"],
  [workerThreads, "Worker"],
];

// This outlives the file, because a package that was loaded for an earlier one may still hold its stand-ins.
globalThis.refusedStarts ??= [];
const refused = globalThis.refusedStarts;

function refuse() {
  refused.push(new Error(RULE));
  throw refused.at(-1);
}

function failIfAnyWasRefused() {
  const [first] = refused.splice(0);
  if (first) throw first;
}

for (const [owner, name] of STARTERS) owner[name] = refuse;
syncBuiltinESMExports();
afterEach(failIfAnyWasRefused);
afterAll(failIfAnyWasRefused);
