import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";
import { inRepository } from "./support/juiz.ts";

// As in docs/architecture.md. A folder may import from its own line and from those below it.
const LAYERS = [
  ["cli", "web", "index.ts"],
  ["service"],
  ["report"],
  ["classroom", "authoring", "formats"],
  ["judge", "statement"],
  ["load"],
  ["kinds"],
  ["findings"],
  ["stress", "languages"],
  ["problem", "sandbox"],
  ["values", "messages"],
  ["support"],
  ["reference"],
];

const depthOf = (file) => LAYERS.findIndex((layer) => layer.includes(file.replace(/^grader\//, "").split("/")[0]));

const sources = ["grader", "reference"]
  .flatMap((top) => readdirSync(inRepository(top), { recursive: true }).map((file) => `${top}/${file}`))
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts"));

const textOf = (file) => readFileSync(inRepository(file), "utf8");

const imports = sources.flatMap((from) =>
  [...textOf(from).matchAll(/\b(?:from |import ?\(?)"(\.[^"]+)"/g)].map(([, path]) => ({
    from,
    to: posix.join(posix.dirname(from), path),
  })),
);

it("gives every source file a layer", () => {
  expect(sources.filter((file) => depthOf(file) < 0)).toEqual([]);
});

it("sees both static and lazy imports", () => {
  expect(imports).toContainEqual({ from: "grader/index.ts", to: "grader/judge/judge.ts" });
  expect(imports).toContainEqual({ from: "grader/cli/doctor.ts", to: "grader/judge/doctor.ts" });
});

it("has no import that points up", () => {
  expect(imports.filter(({ from, to }) => depthOf(to) < depthOf(from))).toEqual([]);
});

/** The circles that a walk through these imports closes, each as the files along it. */
function circlesIn(edges) {
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (path.includes(file) || done.has(file)) return;
    for (const { to } of edges.filter(({ from }) => from === file)) visit(to, [...path, file]);
    done.add(file);
  };
  for (const { from } of edges) visit(from, []);
  return circles;
}

it("has no circle of imports, even of types alone", () => {
  expect(circlesIn(imports)).toEqual([]);
  expect(circlesIn([...imports, { from: "grader/kinds/kind.ts", to: "grader/kinds/kinds.ts" }])).not.toEqual([]);
});

it("asks which kind a task is only where a feature is for one kind alone", () => {
  const asks = /\btask\??\.kind\b/;
  expect(sources.filter((file) => !file.startsWith("grader/kinds/") && asks.test(textOf(file))).sort()).toEqual([
    "grader/authoring/infer/infer.ts",
    "grader/authoring/verify/line-ends.ts",
    "grader/formats/mooshak/export-losses.ts",
  ]);
});

it("has no switch on a type's kind with a default, which would swallow a new type", () => {
  const swallows = /^( *)switch \((type\.)?kind\) \{\n(?:\1 .*\n|\n)*?\1 {2}default:/m;
  expect("switch (type.kind) {\n  case 'int':\n    break;\n  default:").toMatch(swallows);
  expect(sources.filter((file) => swallows.test(textOf(file)))).toEqual([]);
});
