import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { inRepository } from "../../support/juiz.ts";
import { describeNeeding, succeeds } from "../../support/needs.ts";
import { folderWith } from "../../support/scratch.ts";

const workflow = (name) => inRepository(`docs/workflows/${name}`);

describeNeeding("actionlint", succeeds("actionlint", "-version"), "the GitHub workflows", () => {
  it.each(["github-class.yml", "github-student.yml"])("lints %s", (name) => {
    expect(spawnSync("actionlint", [workflow(name)], { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
  });
});

it("has a GitLab job that collects the report from where it is written", () => {
  const { script, artifacts } = parse(readFileSync(workflow("gitlab-ci.yml"), "utf8")).grade;
  expect(artifacts.reports.junit).toBe(`${script[0].match(/--out (\S+)/)[1]}/junit.xml`);
});

/** `command` is the body of the `juiz` that the script finds. */
function runAutograder(command, files) {
  const cwd = folderWith({ "bin/juiz": `#!/bin/sh\n${command}\n`, "results/stdout": "", ...files });
  chmodSync(join(cwd, "bin/juiz"), 0o755);
  const env = { ...process.env, PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  const run = spawnSync("bash", [workflow("run_autograder")], { cwd, env, encoding: "utf8" });
  return { ...run, results: () => JSON.parse(readFileSync(join(cwd, "results/results.json"), "utf8")) };
}

describeNeeding("bash", succeeds("bash", "-c", ":"), "run_autograder", () => {
  it("tells a student which file is missing", () => {
    expect(runAutograder("exit 2", { "submission/other.py": "" }).results().output).toContain("accessible-stones.py");
  });

  it("tries a failing judge three times, and then fails", () => {
    const run = runAutograder("echo tried; exit 3", { "submission/accessible-stones.py": "" });
    expect(run).toMatchObject({ stdout: "tried\n".repeat(3), status: 3 });
  });
});
