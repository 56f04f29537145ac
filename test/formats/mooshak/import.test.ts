import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { plainSettings } from "../../../grader/problem/language-settings.ts";
import { checkStatement } from "../../../grader/statement/assets.ts";
import { juiz } from "../../support/juiz.ts";
import { folderWith } from "../../support/scratch.ts";
import { patched, zipOf } from "../../support/zips.ts";
import { folder, imported, test, twice } from "./support.ts";

const language = (name, attributes) => folder(`languages/${name}`, "Language", { Name: name, ...attributes });
const zipped = async (zip) => join(folderWith({ "B.zip": await zip }), "B.zip");

const contest = {
  ...folder("", "Contest"),
  ...folder("languages", "Languages", { MaxData: "67108864", MaxOutput: "800000" }),
  ...language("C", { Extension: "c", Version: "4.8.2", Compile: "/usr/bin/gcc -Wall -o prog $file -lm $environment" }),
  ...language("Pascal", { Extension: "pas", Compile: "/usr/bin/fpc -v0w -oprog $file", Execute: "prog" }),
  ...language("Diagram", { Extension: "eer", Compile: "some.java.Class" }),
  ...twice("problems/A", {
    Title: "Dobro",
    Timeout: "4",
    PDF: "a.pdf",
    Program: "sol.c",
    Static_corrector: "./style.sh",
  }),
  "problems/A/a.html": '<h1>Problema A: Dobro</h1>Lê uma linha.<img src="./fig.png"><img src="gone.png">',
  "problems/A/images/fig.png": "image",
  "problems/A/a.pdf": "%PDF-1.4",
  "problems/A/sol.c": "int main() {}",
  "problems/A/style.sh": "exit 0",
  "problems/A/.data.tcl.20140507": "set Title Old",
  "problems/A/Content.xml": '<Problem Title="Old"/>',
  ...test("problems/A/tests/T10", "1\r\n", "2\r\n", { Points: "30", args: "-n  3", Feedback: "<b>Um</b> só" }),
  ...test("problems/A/tests/T2", "0", "0", { Points: "10", Show: "yes" }),
  ...test("problems/A/tests/T3", "", "", { input: "../../sol.c" }),
  "problems/A/tests/old/in": "",
  ...folder("problems/draft", "Problem"),
};

describe("importing from Mooshak", () => {
  it("keeps what a contest's problem has, and names the rest", async () => {
    const { problem, report, notes } = await imported(contest);
    expect(problem).toMatchObject({ id: "A", title: { pt: "Dobro" }, languages: ["c", "pascal"] });
    expect(problem.statement.pt).toBe("Lê uma linha.![](images/fig.png)\n\n[statement.pdf](statement.pdf)\n");
    expect(checkStatement(problem).size).toBe(1);
    expect(problem.limits).toMatchObject({
      timeMs: 4000,
      memoryBytes: 2 ** 26,
      outputBytes: 800_000,
      timeouts: Infinity,
    });
    expect(problem.cases).toMatchObject([
      { name: "T1", points: 0, example: false },
      { name: "T2", points: 10, example: true },
      {
        name: "T10",
        input: { text: "1\n", args: ["-n", "3"] },
        stated: { prints: "2\n" },
        feedback: { pt: "**Um** só" },
      },
    ]);
    expect(problem.solutions).toMatchObject([{ name: "sol.c", verdict: "accepted" }]);
    expect(plainSettings(problem.languageSettings)).toMatchObject({
      c: { flags: ["-Wall", "-std=gnu90", "-Werror"] },
      pascal: { compile: ["fpc", "-Sew", "-v0w", "-oprog", "main.pas"], run: ["./prog"] },
    });
    const kept = readFileSync(join(problem.folder, "import-notes.txt"), "utf8");
    for (const lost of [
      "gone.png",
      ": old",
      "Test T3",
      "up to 40",
      "$environment",
      "Diagram",
      "./style.sh",
      "print them: T10.",
    ])
      expect([notes, kept]).toEqual([expect.stringContaining(lost), expect.stringContaining(lost)]);
    expect(report).toMatchObject({ skipped: [], notes: [expect.stringContaining("draft")] });
  });

  it("reads a zip with Mooshak 1's Content.xml", async () => {
    const xml = `<?xml version="1.0" encoding="ISO-8859-1"?><!DOCTYPE Problem [<!ELEMENT Problem (Tests)>]>
      <Problem Title="Ação"><Tests xml:id="tests"><Test xml:id="tests.D1" input="i" output="o"/></Tests></Problem>`;
    const zip = zipOf({ "Content.xml": Buffer.from(xml, "latin1"), "tests/D1/i": "1", "tests/D1/o": "2" });
    const { problem } = await imported(await zipped(zip));
    expect(problem).toMatchObject({ id: "B", title: { en: "Ação" }, cases: [{ points: 1, stated: { prints: "2" } }] });
  });

  it.each([
    ["windows-1252", '<meta charset="utf-8">', "ação"],
    ["utf-8", '<meta charset="iso-8859-1">', "ação"],
    ["utf-16", "", "ação"],
    ["iso-8859-2", '<meta charset="iso-8859-2">', "żółć"],
  ])("reads a statement in %s that says %j", async (encoding, meta, word) => {
    const { problem } = await imported({ ...twice(), "a.html": iconv.encode(`${meta}\r\n<p>${word}`, encoding) });
    expect(problem.statement.en).toBe(`${word}\n`);
  });

  it("follows no link, and refuses a zip whose paths lead out", async () => {
    const source = folderWith(twice("", { Program: "sol.py" }));
    symlinkSync(join(folderWith({ secret: "" }), "secret"), join(source, "sol.py"));
    const { report, out } = await imported(source);
    expect([report.skipped[0].why, readdirSync(out)]).toEqual([expect.stringContaining("sol.py: it is a link"), []]);
    const zip = patched(await zipOf({ ...twice(), "xx/up": "" }), "xx/up", "../up");
    await expect(imported(await zipped(zip))).rejects.toThrow("leads out of the archive");
  });

  it("goes on past a bad problem, and never overwrites", async () => {
    const source = folderWith({
      ...twice("A"),
      ...twice("B"),
      "B/.data.tcl": "set Title {\u001b[2J",
      ...twice("old/a"),
    });
    const out = folderWith();
    const first = await juiz(["import", source, "--out", out]);
    expect([first.exitCode, readdirSync(out)]).toEqual([1, ["A", "a-2"]]);
    expect(first.stdout).toContain("B/.data.tcl:1: expected");
    const second = await juiz(["import", source, "--out", out, "--json", "--lang", "pt"]);
    expect([second.exitCode, JSON.parse(second.stdout).skipped[0].why]).toEqual([
      2,
      expect.stringContaining("já existe"),
    ]);
  });

  it("refuses a problem whose .data.tcl is empty", async () => {
    const { report } = await imported({ ...twice(), ".data.tcl": "" });
    expect(report.skipped[0].why).toContain(".data.tcl:1: expected");
  });

  it("says what it looked for", async () => {
    await expect(imported({ "notes.txt": "" })).rejects.toThrow("Found no problem");
  });
});
