import { execa } from "execa";
import { expect, it } from "vitest";
import { inRepository, juiz } from "../support/juiz.ts";
import { describeNeeding, succeeds } from "../support/needs.ts";
import { judging } from "./add.ts";

const ESCAPE = "\x1b[";
const args = [...judging("wrong-value.py"), "--no-stress"];

it.each([
  [{ LANG: "pt_PT.UTF-8" }, [], "Não"],
  [{ LANG: "pt_PT.UTF-8", LC_ALL: "en_GB.UTF-8" }, [], "There"],
  [{ LANG: "en_GB.UTF-8", LC_MESSAGES: "pt_BR" }, [], "Não"],
  [{ LANG: "fr_FR.UTF-8" }, [], "There"],
  [{ LANG: "pt_PT.UTF-8" }, ["--lang", "en"], "There"],
  [{ LANG: "C" }, ["--lang=pt"], "Não"],
])("chooses its language from %j and %j", async (locale, options, firstWord) => {
  const { stderr } = await juiz(["show", "absent", ...options], { env: { LC_ALL: "", LC_MESSAGES: "", ...locale } });
  expect(stderr.split(" ")[0]).toBe(firstWord);
});

it("writes no colour to a pipe", async () => {
  const { stdout } = await juiz([...args, "--lang", "pt"]);
  expect(stdout).toContain("Resposta Errada");
  expect(stdout).not.toContain(ESCAPE);
});

describeNeeding("util-linux's script", succeeds("script", "--version"), "on a terminal", () => {
  it.each([
    [{}, [], true],
    [{ NO_COLOR: "1" }, [], false],
    [{ TERM: "dumb" }, [], false],
    [{}, ["--json"], false],
  ])("with %j and %j, colour is %s", async (env, options, coloured) => {
    const words = [process.execPath, inRepository("dist/juiz.js"), ...args, ...options];
    const command = words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
    const { stdout } = await execa("script", ["--quiet", "--command", command, "/dev/null"], {
      env: { TERM: "xterm", NO_COLOR: "", ...env },
      stdin: "ignore",
    });
    expect(stdout).toMatch(/wrong.answer/i);
    expect(stdout.includes(ESCAPE)).toBe(coloured);
  });
});
