import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { inRepository, juiz } from "../support/juiz.ts";

const read = (page) => readFileSync(inRepository(page), "utf8");
const outputIn = (text) => text.match(/```text\n([^`]+)```/)[1];

it.each([
  ["README.md", "en"],
  ["docs/students.md", "en"],
  ["docs/students.pt.md", "pt"],
])("prints the counterexample that %s shows", async (page, lang) => {
  const file = "submissions/sample-02/accessible-stones.py";
  const { stdout } = await juiz(["judge", "accessible-stones", file, "--lang", lang]);
  expect(stdout).toContain(outputIn(read(page)).split("is told:\n\n").at(-1));
});
