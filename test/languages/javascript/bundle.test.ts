import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { ownSources } from "../../../grader/judge/problem-program.ts";
import { bundle } from "../../../grader/languages/javascript/bundle.ts";
import { pathsOf } from "../../../grader/service/problems/snapshot.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { folderWith } from "../../support/scratch.ts";

const confined = (await sharedJudge()).sandbox;
const portable = (await sharedJudge("none")).sandbox;

const LIBRARIES = 'import fc from "fast-check";\nimport * as helpers from "juiz/reference";\n';
const USES_LIBRARIES = "typeof fc.nat + (Object.keys(helpers).length > 0)";
const course = folderWith({
  "node_modules/own/package.json": '{"exports": "./lib.js"}',
  "node_modules/own/lib.js": 'module.exports = "own";',
  "problems/shared/wide.ts": Buffer.from('\ufeffexport { latin as wide } from "./latin";', "utf16le"),
  "problems/shared/latin.js": Buffer.from('export const latin = "Não é";', "latin1"),
  "problems/shared/broken.ts": "\n\nexport const = 1;",
  "problems/p/near.ts": `${LIBRARIES}import { wide } from "../shared/wide.ts";\nexport default wide + ${USES_LIBRARIES};`,
  "problems/p/far.ts": `${LIBRARIES}import own from "own";\nimport near from "./near.ts";\nexport default own + near;`,
  "problems/p/optional.ts": 'let found = "none";\ntry { found = require("own"); } catch {}\nexport default found;',
  "problems/p/pattern.ts": 'export default require("../shared/la" + ["tin"][0] + ".js").latin;',
  "problems/p/linked.ts": 'export { wide as default } from "./link.ts";',
  "problems/p/faulty.ts": 'import "../shared/broken.ts";',
  "problems/p/missing.ts": '\nimport "./absent.ts";',
});
symlinkSync("../shared/wide.ts", join(course, "problems/p/link.ts"));

/** What the script exports, or why it cannot be bundled. */
async function exported(sandbox, name, importRoots = undefined) {
  const bundled = await bundle({ ...ownSources(join(course, "problems/p", name)), importRoots }, sandbox);
  if ("syntax" in bundled) return bundled.syntax;
  const module = { exports: {} };
  new Function("module", bundled.code)(module);
  return module.exports.default;
}

it.each([
  ["optional.ts", "own"],
  ["pattern.ts", "Não é"],
  ["linked.ts", "Não é"],
  ["faulty.ts", { file: "../shared/broken.ts", line: 3, message: 'Expected identifier but found "="' }],
  ["missing.ts", { file: "missing.ts", line: 2, message: 'Could not resolve "./absent.ts"' }],
])("bundles %s", async (name, expected) => {
  expect(await exported(confined, name)).toEqual(expected);
});

describe.each([confined, portable])("in the sandbox $name", (sandbox) => {
  it("finds shared files in any encoding, Juiz's libraries and the course's packages", async () => {
    expect(await exported(sandbox, "near.ts")).toBe("Não éfunctiontrue");
    expect(await exported(sandbox, "far.ts", [course])).toBe("ownNão éfunctiontrue");
  });

  it("reads nothing outside the roots", async () => {
    const fault = await exported(sandbox, "near.ts", [join(course, "problems/p")]);
    expect(fault.message).toMatch(/permission denied|outside the folders/);
  });
});

it("puts in a snapshot what a validator in a subfolder and a JavaScript reference import", async () => {
  const problems = folderWith({
    "p/reference.js": 'require("../shared/a.js");',
    "p/validator/check.ts": 'import "../../shared/folder";\nimport "fast-check";',
    "p/solutions/right.js": 'require("../../shared/unused.js");',
    "shared/a.js": 'require("./b.json");',
    "shared/b.json": "1",
    "shared/folder/index.ts": "",
    "shared/unused.js": "",
  });
  const paths = (await pathsOf(join(problems, "p"), confined)).map((path) => relative(problems, path));
  expect(paths.filter((path) => !path.startsWith("p"))).toEqual([
    "shared/a.js",
    "shared/b.json",
    "shared/folder/index.ts",
  ]);
});
