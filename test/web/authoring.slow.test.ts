import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { base64, departmentSite, HALF, unzipped } from "../support/courses.ts";
import { juiz } from "../support/juiz.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";
import { doubleFiles } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";
import { problemFiles, RIGHT } from "../support/web.ts";
import { zipOf } from "../support/zips.ts";

const { site, course, get } = await departmentSite();

const asFolder = (files) => Object.entries(files).map(([filename, text]) => ({ filename, source: base64(text) }));

/** A course with the working copy `mine`, which asks for `double`. */
async function author(changes = {}) {
  const one = await course();
  const { teacher } = one;
  await teacher.must("POST", "/problem-uploads", { files: asFolder(problemFiles("mine", changes)) });
  const save = (path, source, more) => teacher.ask("PUT", "/own-problems/mine/file", { path, source, ...more });
  const check = async (kind, id = "mine") =>
    teacher.done((await teacher.must("POST", `/own-problems/${id}/checks`, { kind })).id, `/own-problems/${id}/checks`);
  const outcome = async (kind, id) => (await check(kind, id)).outcome;
  return { ...one, save, check, outcome, state: () => teacher.must("GET", "/own-problems/mine") };
}

describeNeeding("the sandbox", await canConfine(), "a problem that is written on the site", () => {
  it("reaches students only once it is published, and a bad edit never does", async () => {
    const { teacher, student, assign, save, outcome, state, log } = await author();
    const ana = await student();
    const title = async () => (await ana.ask("GET", "/problems/mine")).body.title;
    await expect(assign({ problems: [{ problem: "mine" }] })).rejects.toThrow("no problem mine");
    expect([(await outcome("verify")).status, await title()]).toEqual(["passed", undefined]);
    expect([(await outcome("publish")).status, await title()]).toEqual(["passed", "Double"]);
    const { version } = await state();
    await assign({ problems: [{ problem: "mine" }] });

    await save("problem.yaml", doubleFiles({ problem: { title: "Edited" } })["problem.yaml"]);
    await save("reference.ts", "export const double = (n: number) => 3 * n;\n");
    const refused = await outcome("publish");
    expect(refused).toMatchObject({
      status: "faulty",
      findings: expect.arrayContaining([expect.objectContaining({ level: "fault", file: "cases.yaml" })]),
    });
    expect(JSON.stringify(refused)).not.toContain(site.data);
    expect([await title(), (await ana.judged(RIGHT, "mine")).score, await state()]).toMatchObject([
      "Double",
      100,
      { version, hasChanges: true },
    ]);

    await save("reference.ts", doubleFiles()["reference.ts"]);
    await outcome("publish");
    expect([await title(), (await state()).versions.length]).toEqual(["Edited", 2]);
    expect((await teacher.must("GET", "/problem-states")).find(({ id }) => id === "mine")).toMatchObject({
      isOwn: true,
      outdated: 1,
    });
    await teacher.must("POST", "/own-problems/mine/restore", { version });
    await outcome("publish");
    expect([await title(), (await state()).version]).toEqual(["Double", version]);
    expect(await log("kind=problem-published")).toHaveLength(3);
  });

  it("is its course's alone, even where another has one of the same id", async () => {
    const [one, two, three] = [await author(), await author({ problem: { title: "Other" } }), await course()];
    await Promise.all([one.outcome("publish"), two.outcome("publish")]);
    const titles = await Promise.all(
      [one, two, three].map(async ({ teacher }) => (await teacher.ask("GET", "/problems/mine")).body.title),
    );
    expect(titles).toEqual(["Double", "Other", undefined]);
    expect((await three.teacher.must("GET", "/problem-states")).map(({ id }) => id)).toEqual([
      "double",
      "second",
      "secret",
    ]);
    const { version } = await one.state();
    expect((await two.teacher.ask("POST", "/own-problems/mine/restore", { version })).status).toBe(404);
    expect((await two.teacher.ask("GET", `/problems/mine/download?version=${version}`)).status).toBe(404);
  });

  it("starts from a template that verifies, or from a copy that takes the folder's problem's place", async () => {
    const { teacher, student, outcome } = await author();
    await teacher.must("POST", "/own-problems", { id: "maior-número", reference: "python", program: true });
    expect((await outcome("publish", "maior-número")).status).toBe("passed");
    expect((await teacher.ask("POST", "/own-problems", { id: "double" })).status).toBe(409);
    await teacher.must("POST", "/own-problems", { id: "double", copyOf: "double" });
    await teacher.must("PUT", "/own-problems/double/file", {
      path: "cases.yaml",
      source: "- { example: true, args: { n: 1 } }\n",
    });
    await outcome("publish", "double");
    expect([
      (await (await student()).judged(HALF)).score,
      (await (await (await course()).student()).judged(HALF)).score,
    ]).toEqual([100, 50]);
  });

  it("is previewed in each of its languages, with its examples and no hidden case", async () => {
    const { outcome, save } = await author({ problem: { statement: { en: "Twice <b>$n$</b>.", pt: "O **dobro**." } } });
    const { statements } = await outcome("preview");
    expect(statements).toMatchObject([
      { lang: "en", html: expect.stringContaining("&lt;b&gt;<math") },
      { lang: "pt", html: expect.stringContaining("<strong>dobro</strong>") },
    ]);
    expect([statements[0].html.includes("double(1)"), statements[0].html.includes("777")]).toEqual([true, false]);
    await save("problem.yaml", "title: Double\nstatment: Twice\n");
    expect(await outcome("preview")).toMatchObject({
      status: "faulty",
      findings: [{ file: "problem.yaml", line: expect.any(Number) }],
    });
  });

  it("is hardened with progress, and gains the cases only when they are saved", async () => {
    const { check, save, teacher, outcome } = await author({ cases: [{ example: true, args: { n: 0 } }] });
    const { progress, outcome: found } = await check("harden");
    expect(progress.mutants.tried).toBe(progress.mutants.total);
    expect(found.hardening.added.length).toBeGreaterThan(0);
    const { path, source, replaces } = found.hardened;
    expect((await teacher.must("GET", `/own-problems/mine/file?path=${path}`)).hash).toBe(replaces);
    expect((await save(path, source, { replaces })).status).toBe(200);
    expect((await outcome("harden")).hardening.added).toEqual([]);
  });

  it("is downloaded as a folder that the command line verifies, and uploads again as the same version", async () => {
    const { id, teacher, outcome, state } = await author({ "solutions/right.py": RIGHT });
    await outcome("publish");
    const response = await get(teacher, `/api/v1/courses/${id}/problems/mine/download`);
    const files = await unzipped(response.clone());
    expect(files).toEqual(problemFiles("mine", { "solutions/right.py": RIGHT }));
    expect((await juiz(["verify", "mine", "--problems", folderWith(files)])).exitCode).toBe(0);
    const upload = { files: [{ filename: "mine (1).zip", source: base64(await response.arrayBuffer()) }] };
    expect((await teacher.ask("POST", "/problem-uploads", upload)).status).toBe(409);
    await teacher.must("POST", "/problem-uploads", { ...upload, replace: true });
    expect((await state()).hasChanges).toBe(false);
  });

  it("comes from a Kattis package, and an upload with no problem says so", async () => {
    const { teacher, outcome } = await author();
    const zip = await zipOf({
      "problem.yaml": "name: Echo\n",
      "problem_statement/problem.en.tex": "\\problemname{Echo}\nPrint the line.\n",
      "data/sample/1.in": "a\n",
      "data/sample/1.ans": "a\n",
      "data/secret/2.in": "b\n",
      "data/secret/2.ans": "b\n",
      "submissions/accepted/echo.py": "print(input())\n",
    });
    const upload = (filename, bytes) =>
      teacher.ask("POST", "/problem-uploads", { files: [{ filename, source: base64(bytes) }] });
    expect((await upload("echo.zip", zip)).body.problems).toEqual(["echo"]);
    expect((await outcome("publish", "echo")).status).toBe("passed");
    for (const [name, bytes] of [
      ["notes.zip", await zipOf({ "a.txt": "a" })],
      ["broken.zip", "no zip"],
    ]) {
      const { status, body } = await upload(name, bytes);
      expect([status, body.error.includes(name), body.error.includes(site.data)], body.error).toEqual([
        400,
        true,
        false,
      ]);
    }
  });

  it("reads nothing of the server's, by an import, at run time or through a language", async () => {
    const outside = folderWith({ "secret.json": '"SERVER-SECRET"' });
    writeFileSync(join(site.data, "secret.json"), '"SERVER-SECRET"');
    const { outcome, save, teacher } = await author();
    const leaking = (start) => `${start}\nexport const double = (n: number) => { throw new Error(String(secret)); };\n`;
    const attempts = [
      `import secret from "${outside}/secret.json";`,
      'import secret from "../../../../secret.json";',
      `import secret from "${outside}/secret.json" with { type: "bytes" };`,
      `import { readFileSync } from "node:fs"; const secret = readFileSync("${outside}/secret.json");`,
    ];
    for (const attempt of attempts) {
      await save("reference.ts", leaking(attempt));
      const found = await outcome("publish");
      expect([found.status, JSON.stringify(found)], attempt).toEqual([
        "faulty",
        expect.not.stringMatching(/SERVER-SECRET|34,83,69/),
      ]);
    }
    await save("own.json", '"OWN-DATA"');
    await save("reference.ts", leaking('import secret from "./own.json";'));
    expect(JSON.stringify(await outcome("verify"))).toContain("OWN-DATA");
    await save("languages.yaml", `cat: { extensions: [.txt], run: [cat], readable: [${outside}] }\n`);
    expect((await teacher.ask("POST", "/own-problems/mine/checks", { kind: "verify" })).body.error).toContain(
      "can only set flags",
    );
  });

  it("is deleted for good before it is published, and only taken out of service after", async () => {
    const { teacher, student, outcome } = await author();
    const ana = await student();
    await teacher.must("POST", "/own-problems", { id: "never" });
    await outcome("publish");
    const { id } = await ana.judged(RIGHT, "mine");
    for (const problem of ["never", "mine"]) await teacher.must("DELETE", `/own-problems/${problem}`);
    expect(await teacher.must("GET", "/own-problems")).toMatchObject([{ id: "mine", removed: true }]);
    expect([(await ana.submit(RIGHT, "mine")).status, (await ana.ask("GET", `/submissions/${id}`)).status]).toEqual([
      404, 200,
    ]);
    await teacher.must("POST", "/own-problems/mine/restore", {});
    expect((await ana.submit(RIGHT, "mine")).status).toBe(202);
  });
});

it("refuses a file that would leave its problem, clash with another, or undo a colleague's edit", async () => {
  const { teacher, save, state } = await author();
  for (const path of ["../languages.yaml", "/etc/a", "a/../../b", ".import-fence", "a\\b", "node_modules/a.js", "a//b"])
    expect((await save(path, "")).status, path).toBe(400);
  for (const path of ["Cases.yaml", "cases.yaml/a"]) expect((await save(path, "")).status, path).toBe(409);
  const { hash } = (await state()).files.find(({ path }) => path === "cases.yaml");
  expect((await save("cases.yaml", "# Mine", { replaces: hash })).status).toBe(200);
  expect((await save("cases.yaml", "# Theirs", { replaces: hash })).body.error).toContain(
    "has changed since you opened it",
  );
  expect((await teacher.ask("DELETE", "/own-problems/mine/file?path=problem.yaml")).status).toBe(409);
  expect((await teacher.ask("POST", "/own-problems", { id: "../up" })).status).toBe(400);
});
