import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { inRepository, juiz } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";

const read = (page) => readFileSync(inRepository(page), "utf8");
const outputIn = (text) => text.match(/```text\n([^`]+)```/)[1];

it("prints what the instructors' guide says, for the files in that guide", async () => {
  const guide = read("docs/instructors.md");
  const files = [...guide.matchAll(/^`(\S+)`\n\n```\w+\n(.+?)^```/gms)].map(([, name, text]) => [name, text]);
  const { stdout, stderr } = await juiz(["judge", "largest", "attempt.py"], {
    cwd: folderWith(Object.fromEntries(files)),
  });
  expect(stdout, stderr).toContain(outputIn(guide));
});

it.each([
  ["README.md", "en"],
  ["docs/students.md", "en"],
  ["docs/students.pt.md", "pt"],
])("prints the counterexample that %s shows", async (page, lang) => {
  const file = "submissions/sample-02/accessible-stones.py";
  const { stdout } = await juiz(["judge", "accessible-stones", file, "--lang", lang]);
  expect(stdout).toContain(outputIn(read(page)).split("is told:\n\n").at(-1));
});
