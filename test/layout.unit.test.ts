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

const imports = sources.flatMap((from) =>
  [...readFileSync(inRepository(from), "utf8").matchAll(/\b(?:from |import ?\(?)"(\.[^"]+)"/g)].map(([, path]) => ({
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
