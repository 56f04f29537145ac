// The runner looks in the entry for what a problem asks for, so the entry must export what other files define.
import { camelCase, type Needs, topLevelSignatures } from "../../problem/signature.ts";
import { homesOf } from "../homes.ts";
import { folderOf, relativeTo } from "../linking.ts";
import type { Sources } from "../sources.ts";
import type { Compiled } from "./compiled.ts";
import { linking } from "./linking.ts";

/** Adds one last line to the entry and to each such file, which exports the name even if the student did not. */
export function withExports(compiled: Compiled, sources: Sources, needs: Needs): Compiled {
  const names = topLevelSignatures(needs).flatMap(({ name }) => [name, camelCase(name)]);
  const homes = homesOf(sources, names, linking);
  const { linked } = compiled;
  if (!linked || homes.length === 0) return compiled;
  const files = linked.files.map((one) => {
    const own = homes.filter(({ file }) => file.name === one.name);
    const exports = own.map(({ name }) => `;if (typeof ${name} === "function") module.exports.${name} ??= ${name};`);
    return { ...one, code: `${one.code}\n${exports.join("")}` };
  });
  const imports = homes.map(({ name, file }) => {
    const path = JSON.stringify(`./${relativeTo(folderOf(linked.entry), file.name)}`);
    return `;module.exports.${name} ??= require(${path}).${name};`;
  });
  return { ...compiled, code: `${compiled.code}\n${imports.join("")}`, linked: { ...linked, files } };
}
