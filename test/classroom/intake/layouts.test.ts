import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeNeeding, succeeds } from "../../support/needs.ts";
import { folderWith } from "../../support/scratch.ts";
import { zipOf } from "../../support/zips.ts";
import { STONES, take, YARDS } from "./support.ts";

it.each([
  [["ana/courtyards.py"], ["ana"]],
  [["ana/src/courtyards.py", "ana/tests/a.py"], ["ana"]],
  [["ana/work/courtyards.py"], ["ana"]],
  [["ana/courtyards/main.py", "ana/accessible-stones/main.py"], ["ana"]],
  [["submissions/ana/courtyards.py"], ["ana"]],
  [
    ["a/b/ana/courtyards.py", "a/b/rui/x.py", "notes.txt"],
    ["ana", "rui"],
  ],
  [
    ["ana.py", "rui.py", "courtyards.py"],
    ["ana", "rui"],
  ],
  [
    ["ana_2025_1_a.py", "rui_2025_1_a.py"],
    ["ana_2025_1_a", "rui_2025_1_a"],
  ],
  [["Jo\u00e3o/courtyards.py", "Joa\u0303o/a.py"], ["Jo\u00e3o"]],
  [
    ["Ana_7_assignsubmission_file/courtyards.py", "Ana_8_assignsubmission_file/a/courtyards.py"],
    ["7", "8"],
  ],
  [["w/Ana_7_assignsubmission_file_/courtyards.py", "w/Ana_7_assignsubmission_onlinetext_/a.png"], ["7"]],
  [["w/Ana_7_assignsubmission_file_courtyards.py"], ["7"]],
  [
    ["w/silvaana_LATE_51_900_courtyards-1.py", "w/silvaana_52_901_1_2_a.py"],
    ["51", "52"],
  ],
  [
    ["anon_a1B2c_900_courtyards.py", "LATE_anon_zzzzz_901_courtyards.py"],
    ["anon_a1B2c", "anon_zzzzz"],
  ],
])("finds the students of %j, zipped or not", async (names, ids) => {
  const files = Object.fromEntries(names.map((name) => [name, YARDS]));
  for (const intake of [await take(files), await take(await zipOf(files))]) {
    expect(intake.ids).toEqual(ids);
    expect(intake.files.filter(({ problem }) => problem === "courtyards").map(({ student }) => student)).toEqual(ids);
    const accounted = new Set([...intake.files, ...intake.unmatched].map(({ file }) => file));
    expect(accounted).toEqual(new Set(names.map((name) => name.normalize())));
  }
});

it("keeps what the exports say", async () => {
  const { students, files } = await take({
    "Ana_7_assignsubmission_file_/a.py": YARDS,
    "rui_LATE_5_9_courtyards.py": "",
  });
  expect(students).toEqual([
    { id: "7", name: "Ana", moodle: { participant: "7", folder: "Ana_7_assignsubmission_file_" } },
    { id: "5", name: "rui", canvas: { userId: "5" } },
  ]);
  expect(files).toMatchObject([{ matchedBy: "function" }, { matchedBy: "name", flaggedLate: true }]);
});

it.each(["Accessible_Stones.PY", "accessibleStones (1).py", "accessible stones-2.js", "accessible-stones.py.txt"])(
  "matches %s by name",
  async (name) => expect((await take({ [`a/${name}`]: "" })).graded).toEqual([`a accessible-stones a/${name}`]),
);

it.each([
  ["x.py", `${YARDS}${STONES}`, 2],
  ["x.py", Buffer.from(`\ufeff${YARDS}`, "utf16le"), 1],
  ["x.ts", "export const countCourtyards = (grid: string[]) => 0", 1],
  ["x.js", "// function countCourtyards(grid) {}\ncountCourtyards([])", 0],
  ["x.py", "from a import count_courtyards\ncount_courtyards([])", 0],
])("matches %s by its functions (%#)", async (name, source, count) => {
  expect((await take({ [`a/${name}`]: source })).files).toHaveLength(count);
});

it.each([
  ["x.py", YARDS, "courtyards.pdf", "%PDF-"],
  ["x.py", YARDS, "courtyards.py", "print(1)"],
  ["courtyards.py", YARDS, "x.py", YARDS],
  ["courtyards.py", YARDS, "old/courtyards (3).py", YARDS],
  ["courtyards (10).py", YARDS, "courtyards (2).py", YARDS],
])("prefers %s (%#)", async (winner, won, loser, lost) => {
  const { files, whys } = await take({ [`a/${winner}`]: won, [`a/${loser}`]: lost }, { lang: "pt" });
  expect(files).toMatchObject([{ file: `a/${winner}`, passedOver: [`a/${loser}`] }]);
  expect(whys).toEqual({ [`a/${loser}`]: `em vez dele, foi avaliado a/${winner} para courtyards` });
});

it("skips junk and what it is told to, and lists links", async () => {
  const folder = folderWith({ "a/.git/x.py": YARDS, "__MACOSX/a/._x.py": YARDS, "out/x.py": YARDS, "b/x.py": YARDS });
  symlinkSync(join(folder, "b/x.py"), join(folder, "a/courtyards.py"));
  symlinkSync(join(folder, "b"), join(folder, "c"));
  const { ids, graded, whys } = await take(folder, { ignore: [join(folder, "out")] });
  expect([ids, graded]).toEqual([["a", "b"], ["b courtyards b/x.py"]]);
  expect(whys).toEqual({ "a/courtyards.py": expect.stringContaining("link"), c: expect.stringContaining("link") });
});

it.runIf(process.platform === "linux")("reads a name on disk that is not UTF-8", async () => {
  const folder = folderWith();
  mkdirSync(Buffer.from(`${folder}/Jo\xe3o`, "latin1"));
  writeFileSync(Buffer.from(`${folder}/Jo\xe3o/x.py`, "latin1"), YARDS);
  expect((await take(folder)).graded).toEqual(["João courtyards João/x.py"]);
});

it("reads a file only when asked", async () => {
  const folder = folderWith({ "a/courtyards.py": YARDS });
  const { files } = await take(folder);
  rmSync(join(folder, "a/courtyards.py"));
  await expect(files[0].read()).rejects.toThrow("ENOENT");
});

it("refuses a class that is missing, empty or not a zip", async () => {
  await expect(take(join(folderWith(), "no"))).rejects.toThrow("There is no folder or zip");
  await expect(take({ ".DS_Store": "" })).rejects.toThrow("has no student's work");
  await expect(take(Buffer.from("text"))).rejects.toThrow("neither a folder nor a whole zip");
});

describeNeeding("git", succeeds("git", "--version"), "a repository", () => {
  it("dates each file by its last commit, whatever the repository's config says", async () => {
    const folder = folderWith({ "ana/courtyards.py": YARDS, "ana/accessible-stones.py": STONES });
    const git = (date, ...args) =>
      execFileSync("git", ["-c", "user.name=Sample", "-c", "user.email=sample@example.org", ...args], {
        cwd: join(folder, "ana"),
        env: { PATH: process.env.PATH, GIT_COMMITTER_DATE: date },
        stdio: "ignore",
      });
    const dates = ["2024-03-01T10:00:00.000Z", "2024-03-05T10:00:00.000Z"];
    git(dates[0], "init");
    for (const [index, file] of ["accessible-stones.py", "courtyards.py"].entries()) {
      git(dates[index], "add", file);
      git(dates[index], "commit", "-m", "Work");
    }
    git(dates[1], "gc");
    appendFileSync(join(folder, "ana/.git/config"), "[a config that git would die reading");
    expect((await take(folder)).files.map(({ modifiedAt }) => modifiedAt)).toEqual(dates);
  });
});
