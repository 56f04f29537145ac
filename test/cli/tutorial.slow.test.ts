import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { inRepository, juiz } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";

// A block under a file's name is saved, a `sh` block is run, and a `text` block is its output, with … for a gap.
const BLOCK = /(?:^`(\S+)`\n\n)?^```(\w+)\n(.+?)^```/gms;

it("prints what the tutorial says, for its files and commands in their order", { timeout: 120_000 }, async () => {
  const cwd = folderWith();
  const ran = [];
  let output = "";
  for (const [, file, kind, text] of readFileSync(inRepository("docs/instructors.md"), "utf8").matchAll(BLOCK)) {
    if (file) {
      mkdirSync(dirname(join(cwd, file)), { recursive: true });
      writeFileSync(join(cwd, file), text);
    } else if (kind === "sh") {
      const [, ...args] = text.trim().split(" ");
      const { stdout, stderr, exitCode } = await juiz(args, { cwd });
      expect(exitCode, stdout + stderr).toBe(args[0] === "judge" ? 1 : 0);
      ran.push(args[0]);
      output = stdout;
    } else for (const part of text.split(/^ *…\n/m)) expect(output).toContain(part);
  }
  expect(ran).toEqual(["new", "show", "verify", "verify", "judge", "verify", "harden", "pack"]);
  expect(readFileSync(join(cwd, "problems/busy-time/cases.yaml"), "utf8")).toContain("name: hardened-1");
  expect(readFileSync(join(cwd, "handout/busy-time/starter.py"), "utf8")).toContain("busy_time([(0, 30), (20, 60)])");
});
