// Juiz as a user gets it: the files of `npm pack`, beside only its declared dependencies and the types of Node.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { execa } from "execa";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { hasPostgres, startCluster } from "../support/cluster.ts";
import { inRepository } from "../support/juiz.ts";
import { describeNeeding } from "../support/needs.ts";
import { doubleFiles } from "../support/problems.ts";
import { folderWith } from "../support/scratch.ts";

const course = folderWith();
const installed = `${course}/node_modules/juiz`;
const node = (...args) => execa(process.execPath, args, { cwd: course, reject: false });
const manifest = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));

// Packing builds, so it is done in a copy: other tests are running the build in dist/.
async function pack() {
  const cwd = folderWith();
  const sources = readdirSync(inRepository()).filter(
    (name) => !["node_modules", "dist", ".git", "test"].includes(name),
  );
  for (const name of sources) cpSync(inRepository(name), `${cwd}/${name}`, { recursive: true });
  symlinkSync(inRepository("node_modules"), `${cwd}/node_modules`);
  await execa("npm", ["pack", "--offline", "--no-update-notifier"], { cwd });
  return `${cwd}/juiz-${manifest.version}.tgz`;
}

beforeAll(async () => {
  cpSync(inRepository("test/package/course"), course, { recursive: true });
  mkdirSync(installed, { recursive: true });
  await execa("tar", ["-xzf", await pack(), "-C", installed, "--strip-components=1"]);
  for (const scope of ["@types", "@vscode"]) mkdirSync(`${course}/node_modules/${scope}`);
  for (const name of [...Object.keys(manifest.dependencies), "@types/node"])
    symlinkSync(inRepository(`node_modules/${name}`), `${course}/node_modules/${name}`);
});

it("judges a problem that imports juiz/reference and fast-check, from a folder with no node_modules", async () => {
  const problem = folderWith();
  cpSync(`${course}/problems/around`, problem, { recursive: true });
  const { stdout, stderr } = await node(
    `${installed}/${manifest.bin.juiz}`,
    "judge",
    problem,
    "always-three.py",
    "--json",
  );
  expect(JSON.parse(stdout).stress?.counterexample, stderr).toMatchObject({
    args: { size: 1 },
    expected: { returns: 0 },
    actual: { returns: 3 },
  });
});

it("bundles a course's own package, and finds a banned keyword", async () => {
  const problem = folderWith({
    ...doubleFiles({ problem: { rules: { banned: ["for"] } } }),
    "reference.ts": 'import two from "two";\nexport const double = (n: number) => two * n;',
    "node_modules/two/index.js": "module.exports = 2;",
  });
  const folder = folderWith({ "a.ts": "export function double(n: number) { for (;;) return 2 * n; }" });
  const { stdout, stderr } = await node(
    `${installed}/${manifest.bin.juiz}`,
    "judge",
    problem,
    `${folder}/a.ts`,
    "--json",
  );
  expect(JSON.parse(stdout).verdict, stderr).toBe("invalid-function");
});

describeNeeding("PostgreSQL", hasPostgres, "with --database", () => {
  it("sends a class to a worker", async () => {
    const cluster = await startCluster(["fsync=off"]);
    onTestFinished(cluster.remove);
    const juiz = (...args) =>
      node(`${installed}/${manifest.bin.juiz}`, ...args, "--database", cluster.url, "--no-sandbox");
    const worker = juiz("worker", "--data", folderWith(), "--jobs", "1");
    const submissions = folderWith({ "sample/around.py": readFileSync(`${course}/always-three.py`) });
    const graded = await juiz("grade", submissions, "--out", folderWith(), "--json").finally(() => worker.kill());
    expect(JSON.parse(graded.stdout).results, graded.stderr).toMatchObject([{ verdict: "wrong-answer" }]);
    expect(await worker).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('"judged"') });
  });
});

it("has an API that a strict TypeScript file can import and run", async () => {
  const flags = ["--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
  const compiled = await node(inRepository("node_modules/typescript/bin/tsc"), ...flags, "use-api.mts");
  expect(compiled).toMatchObject({ stdout: "", exitCode: 0 });
  expect(await node("use-api.mjs")).toMatchObject({ stdout: "accepted 3", exitCode: 0 });
});

it("carries the licences of the packages that it bundles", () => {
  const notices = readFileSync(`${installed}/dist/THIRD-PARTY-LICENCES.txt`, "utf8");
  for (const name of ["commander", "zod", "@codemirror/view"])
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\n[^=]*Copyright`, "m"));
  expect(notices).not.toMatch(/^vitest /m);
});
