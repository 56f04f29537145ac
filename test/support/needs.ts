import { spawnSync } from "node:child_process";
import { describe, it } from "vitest";
import { Judge } from "../../grader/judge/judge.ts";

export function succeeds(command, ...args) {
  return spawnSync(command, args, { stdio: "ignore" }).status === 0;
}

/** `describe` for a suite that needs something of the machine. Without it the suite is skipped by name; in CI it fails. */
export function describeNeeding(what, isPresent, title, suite) {
  const name = `${title} (needs ${what})`;
  if (isPresent) return describe(name, suite);
  if (!process.env.CI) {
    console.warn(`Skipped: ${name}`);
    return describe.skip(name, suite);
  }
  return describe(name, () => {
    it("has what it needs", () => {
      throw new Error(`${what} is missing, and CI must run every suite`);
    });
  });
}

export async function canConfine() {
  const judge = await Judge.open("preferred");
  await judge.close();
  return !judge.fellBack;
}
