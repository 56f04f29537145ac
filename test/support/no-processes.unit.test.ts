import { execFile, execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { Worker } from "node:worker_threads";
import { it } from "vitest";

const STARTS = {
  spawn: () => spawn("true"),
  spawnSync: () => spawnSync("true"),
  execFile: () => execFile("true"),
  execFileSync: () => execFileSync("true"),
  execSync: () => execSync("true"),
  Worker: () => new Worker("", { eval: true }),
};

it.fails.each(Object.keys(STARTS))("fails a unit test that calls %s, even if it hides the error", (name) => {
  try {
    STARTS[name]();
  } catch {
    // The rule must notice without it.
  }
});
