import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, it } from "vitest";
import { findProblem, listProblems, overlookedProblem, refuseTakenId } from "../../grader/problem/find.ts";
import { plainSettings, readLanguageSettings } from "../../grader/problem/language-settings.ts";
import { pathsOf, takeSnapshot } from "../../grader/service/problems/snapshot.ts";
import { folderWith } from "../support/scratch.ts";

const ASKED = { "folder.yaml": "subfolders: true\n" };
const withProblems = (paths, files = ASKED) =>
  folderWith({ ...Object.fromEntries(paths.map((path) => [`${path}/problem.yaml`, ""])), ...files });
const listed = (root) => listProblems(root).map((folder) => relative(root, folder));

it.each([{}, { "folder.yaml": "subfolders: false" }])(
  "leaves subfolders alone with %o, and says how to ask",
  (files) => {
    const root = withProblems(["top", "week1/top", "week1/loops/sum"], files);
    expect(listed(root)).toEqual(["top"]);
    expect(findProblem("top", root)).toBe(join(root, "top"));
    expect(() => findProblem("sum", root)).toThrow(/week1.loops.sum is in a subfolder.*folder\.yaml.*subfolders: true/);
    expect(() => findProblem("other", root)).toThrow(/There is no problem "other"/);
    expect(() => listProblems(withProblems(["week1/sum"], files))).toThrow(/subfolders: true/);
  },
);

it("names an overlooked problem only until a folder.yaml decides", () => {
  const overlooked = (files) => {
    const root = withProblems(["top", "packs/top", "week1/sum"], files);
    const found = overlookedProblem(root, (folder) => !folder.endsWith("top"));
    return found && relative(root, found);
  };
  const decided = [ASKED, { "folder.yaml": "subfolders: false" }];
  expect([{}, ...decided].map(overlooked)).toEqual(["week1/sum", undefined, undefined]);
});

it("finds them on request, but not in hidden folders, node_modules or other problems", () => {
  const skipped = [".git/a", "week1/.old/b", "week1/node_modules/c", "top/inner", "week1/sum/solutions/d"];
  const root = withProblems(["top", "week1/sum", "week2/loops/count", ...skipped]);
  expect(listed(root)).toEqual(["week2/loops/count", "week1/sum", "top"]);
  expect(findProblem("count", root)).toBe(join(root, "week2/loops/count"));
  expect(findProblem("week1/sum", root)).toBe(join(root, "week1/sum"));
  expect(() => findProblem("cuont", root)).toThrow(/Did you mean count/);
});

it("follows a link once, and never back up", () => {
  const root = join(
    withProblems(["all/week1/sum", "beside", "shelf/max"], { "all/folder.yaml": "subfolders: true" }),
    "all",
  );
  const links = {
    "week1/loop": ".",
    "week1/up": "../..",
    self: "self",
    again: "week1",
    sum: "week1/sum",
    more: "../shelf",
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, join(root, path));
  expect(listed(root)).toEqual(["more/max", "sum"]);
});

it("refuses a repeated id, and names each folder", () => {
  const root = withProblems(["sum", "week1/sum", "week2/max"]);
  for (const find of [() => listProblems(root), () => findProblem("sum", root)])
    expect(find).toThrow(`"sum": ${join(root, "sum")}, ${join(root, "week1/sum")}.`);
  expect(() => refuseTakenId("max", root)).toThrow(join(root, "week2/max"));
});

it.each([
  [{ "folder.yaml": "subfolder: true" }, /folder\.yaml:1.*Did you mean "subfolders"/],
  [{ "folder.yml": "subfolders: true" }, /expected the name folder\.yaml/],
])("refuses %o", (files, error) => {
  expect(() => listProblems(withProblems(["top"], files))).toThrow(error);
});

it("gives a problem the nearest languages.yaml above it, in a worker's copy too", async () => {
  const settings = { "languages.yaml": "c: { flags: [-ansi] }", "week2/languages.yaml": "c: { flags: [-O1] }" };
  const flags = (folder) => plainSettings(readLanguageSettings(folder)).c?.flags;
  const root = withProblems(["week1/sum", "week2/more/max"], { ...ASKED, ...settings });
  expect([flags(join(root, "week1/sum")), flags(join(root, "week2/more/max"))]).toEqual([["-ansi"], ["-O1"]]);
  expect(flags(join(withProblems(["week1/sum"], settings), "week1/sum"))).toBeUndefined();
  const folder = join(root, "week1/sum");
  const { files } = await takeSnapshot(folder, await pathsOf(folder));
  expect([...files.keys()]).toEqual(["languages.yaml", "sum/problem.yaml"]);
});
