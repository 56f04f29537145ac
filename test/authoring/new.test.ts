import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Ajv from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { jsonSchemas } from "../../grader/authoring/new/json-schemas.ts";
import { writeNewProblem } from "../../grader/authoring/new/new.ts";
import { verifyProblem } from "../../grader/authoring/verify/verify.ts";
import { loadProblem } from "../../grader/load/load.ts";
import { listProblems } from "../../grader/problem/find.ts";
import { inRepository, juiz, sharedJudge } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";

const judge = await sharedJudge();
const read = (path) => readFileSync(path, "utf8");
const ajv = new Ajv({ strictTypes: false });
const YAML_FILES = { problem: "problem.yaml", cases: "cases.yaml", solutions: "solutions/solutions.yaml" };

describe("new", () => {
  it.each(["typescript", "python", "c"])("writes a problem with a %s reference that verifies", async (language) => {
    const { folder } = writeNewProblem("first", join(folderWith(), "problems"), language);
    const { status, findings } = await verifyProblem(judge, folder);
    expect(findings.filter(({ level, check }) => level !== "ok" && check !== "inputs")).toEqual([]);
    expect(status).toBe("verified");
  });

  it.each([false, true])("suggests settings that hold once their # is removed (a whole program: %s)", (isProgram) => {
    const { folder } = writeNewProblem("first", folderWith(), "c", isProgram);
    const file = join(folder, "problem.yaml");
    writeFileSync(file, read(file).replace(/^# (?=languages:|rules:)/gm, ""));
    expect(loadProblem(folder)).toMatchObject({ languages: ["c"], rules: { memory: "forbid" } });
  });

  it("points each YAML file at its schema", () => {
    const { folder } = writeNewProblem("first", folderWith(), "typescript");
    for (const [name, file] of Object.entries(YAML_FILES)) {
      const [, path] = read(join(folder, file)).match(/^# yaml-language-server: \$schema=(\S+)/);
      expect(JSON.parse(read(join(folder, dirname(file), path)))).toEqual(jsonSchemas()[name]);
    }
  });

  it("leaves a folder that exists as it is", async () => {
    const cwd = folderWith({ "problems/mine/cases.yaml": "mine" });
    const run = await juiz(["new", "mine"], { cwd });
    expect(run).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("already exists") });
    expect(readdirSync(join(cwd, "problems/mine"))).toEqual(["cases.yaml"]);
    expect(read(join(cwd, "problems/mine/cases.yaml"))).toBe("mine");
  });

  it.each(["", "../up", "a/b", "two words", ".hidden"])("refuses the id %j and writes nothing", (id) => {
    const course = folderWith();
    expect(() => writeNewProblem(id, join(course, "problems"), "python")).toThrow("cannot be a problem's id");
    expect(readdirSync(course)).toEqual([]);
  });

  it("says so when the problems' folder is a file", () => {
    expect(() => writeNewProblem("a", join(folderWith({ file: "" }), "file"), "python")).toThrow("Cannot write");
  });
});

describe("the JSON Schemas", () => {
  const accepts = Object.fromEntries(
    Object.entries(jsonSchemas()).map(([name, schema]) => [name, ajv.compile(schema)]),
  );

  it.each(listProblems(inRepository("problems")))("accept %s", (folder) => {
    for (const [name, file] of Object.entries(YAML_FILES).filter(([, file]) => existsSync(join(folder, file))))
      expect(accepts[name](parse(read(join(folder, file)))), ajv.errorsText(accepts[name].errors)).toBe(true);
  });

  it.each([
    ["problem", "visibility:", "visibilty:"],
    ["problem", "length:", "lenght:"],
    ["problem", "values: int", "values: integer"],
    ["cases", "expect:", "expected:"],
    ["solutions", "hint:", "hnit:"],
  ])("refuse a slip in the %s file: %s as %s", (name, right, wrong) => {
    const text = read(inRepository(`problems/count-words/${YAML_FILES[name]}`));
    expect(accepts[name](parse(text.replace(right, wrong)))).toBe(false);
  });
});
