import { isUtf8 } from "node:buffer";
import type { ImportedCase } from "../imported.ts";
import { isInteractive } from "./interactions.ts";
import { type Package, type Settings, settingsOf, textOf, unusable, wordsOf } from "./package.ts";

export interface KattisCase extends ImportedCase {
  /** The flags for the output validator. */
  flags: string[];
}

/** A folder under data/. */
export interface Group {
  name: string;
  /** The settings in its own testdata.yaml or test_group.yaml. */
  own?: Settings;
  /** Its own settings, over those that it inherits. */
  settings: Settings;
  cases: KattisCase[];
  groups: Group[];
}

export const casesOf = ({ cases, groups }: Group): KattisCase[] => [...cases, ...groups.flatMap(casesOf)];

export async function readData(kattis: Package): Promise<Group> {
  const inputs = kattis.under("data").filter((path) => /^(sample|secret)\/.*\.in$/.test(path));
  const names = inputs.filter((path) => !path.includes(".files/")).map((path) => path.slice(0, -".in".length));
  if (names.length === 0) throw unusable((say) => say.noCases);
  const converted: string[] = [];
  for (const path of names.flatMap((name) => [`data/${name}.in`, `data/${name}.ans`]))
    if (!isUtf8(await kattis.read(path))) converted.push(path);
  kattis.noteAll(converted, (say, list) => say.notUtf8(list));
  return readGroup(kattis, "", names, {});
}

async function readGroup(kattis: Package, name: string, names: string[], inherited: Settings): Promise<Group> {
  const prefix = name && `${name}/`;
  const file = ["test_group.yaml", "testdata.yaml"].map((one) => `data/${prefix}${one}`).find((one) => kattis.has(one));
  const own = file ? await kattis.settings(file) : undefined;
  const group: Group = { name, own, settings: { ...inherited, ...own }, cases: [], groups: [] };
  const inner = new Map<string, string[]>();
  for (const path of names) {
    const end = path.indexOf("/", prefix.length);
    const folder = path.slice(0, end);
    if (end < 0) group.cases.push(await readCase(kattis, path, group.settings));
    else if (inner.has(folder)) inner.get(folder)?.push(path);
    else inner.set(folder, [path]);
  }
  for (const [folder, paths] of inner) group.groups.push(await readGroup(kattis, folder, paths, group.settings));
  return group;
}

async function readCase(kattis: Package, name: string, inherited: Settings): Promise<KattisCase> {
  const path = `data/${name}`;
  const settings = { ...inherited, ...(await kattis.settings(`${path}.yaml`)) };
  const flags = settings.output_validator_args ?? settings.output_validator_flags;
  return {
    name,
    input: () => kattis.read(`${path}.in`),
    ...(isInteractive(kattis)
      ? { otherFiles: interactorFiles(kattis, path) }
      : { output: () => kattis.read(`${path}.ans`) }),
    example: name.startsWith("sample/"),
    args: wordsOf(settings.args),
    feedback: kattis.has(`${path}.hint`) ? (await kattis.text(`${path}.hint`)).trim() : textOf(settings.hint),
    flags: [...wordsOf(kattis.meta.validator_flags), ...wordsOf(settingsOf(flags).flags ?? flags)],
  };
}

function interactorFiles(kattis: Package, path: string): ImportedCase["otherFiles"] {
  const isShown = path.startsWith("data/sample/") && kattis.has(`${path}.interaction`);
  const endings = isShown ? ["ans", "interaction"] : ["ans"];
  return Object.fromEntries(endings.map((ending) => [ending, () => kattis.read(`${path}.${ending}`)]));
}
