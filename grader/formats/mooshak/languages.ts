// Turns a contest's languages into a problem's `languages` and its languages.yaml.
import { posix } from "node:path";
import { languageById, languageOfFile } from "../../languages/languages.ts";
import type { LanguageSetting } from "../../problem/problem.ts";
import type { Draft } from "./draft.ts";
import type { Attributes } from "./tcl.ts";

export interface ContestLanguages {
  /** The ids of the contest's languages. There are none if the source has no contest. */
  ids: string[];
  settings: Record<string, LanguageSetting>;
}

/** The compiler's flags that are dropped, because Juiz supplies them. Those in `pairs` take a value. */
const SUPPLIED = { pairs: ["-o", "-encoding", "-cp", "-classpath", "-d"], alone: /^(-lm|-o\S+|\$(file|program))$/ };
/** The dialect that GCC spoke unless told otherwise, and the version that changed it. */
const OLD_DIALECTS: Record<string, [flag: string, until: number]> = { c: ["-std=gnu90", 5], cpp: ["-std=gnu++98", 6] };
const STRICT: Record<string, string[]> = {
  c: ["-Werror"],
  cpp: ["-Werror"],
  java: ["-Werror", "-Xlint:unchecked,-removal,-options"],
};
const PASCAL = { package: "fp-compiler", sample: "begin writeln(42) end." };

const wordsOf = (text = ""): string[] => text.match(/\S+/g) ?? [];

export async function readLanguages(draft: Draft, top: string): Promise<ContestLanguages> {
  const found: ContestLanguages = { ids: [], settings: {} };
  const extensions = new Set<string>();
  for (const folder of draft.tree.ofKind("Language", top)) {
    const attributes = await draft.tree.attributes(folder);
    const name = attributes.get("Name") || posix.basename(folder);
    const extension = (attributes.get("Extension") ?? "").trim().replace(/^\.?/, ".").toLowerCase();
    const own = languageOfFile(`main${extension}`)?.id;
    const id = own ?? customId(name, found.ids);
    const setting = own ? ownSetting(draft, own, attributes) : customSetting(name, extension, attributes);
    if (!setting || extensions.has(extension) || found.ids.includes(id)) {
      draft.note((say) => say.lostLanguage(name));
      continue;
    }
    extensions.add(extension);
    found.ids.push(id);
    if (Object.keys(setting).length > 0) found.settings[id] = setting;
    if (attributes.get("Data")?.trim()) draft.note((say) => say.ownMemory(name));
  }
  return found;
}

function ownSetting(draft: Draft, id: string, attributes: Attributes): LanguageSetting {
  const execute = attributes.get("Execute") ?? "";
  if (id === "python" && !/python3/.test(execute) && !attributes.get("Version")?.startsWith("3"))
    draft.note((say) => say.oldPython);
  const strict = STRICT[id];
  if (!strict) return {};
  const [, ...words] = wordsOf(attributes.get("Compile"));
  const given = words.filter(
    (word, at) =>
      !SUPPLIED.alone.test(word) && ![word, words[at - 1]].some((one) => SUPPLIED.pairs.includes(one ?? "")),
  );
  const flags = given.filter((word, at) => /^-[^$]+$/.test(word) || (/^[\d.]+$/.test(word) && given[at - 1]));
  const lost = given.filter((word) => !flags.includes(word));
  if (lost.length > 0) draft.note((say) => say.lostFlags(id, lost.join(" ")));
  const [dialect, until = 0] = OLD_DIALECTS[id] ?? [];
  const isOld = Number.parseInt(attributes.get("Version") ?? "", 10) < until;
  if (dialect && isOld && !flags.some((flag) => /^-(std=|ansi$)/.test(flag))) flags.push(dialect);
  // Warnings become errors, because Mooshak fails on any message from the compiler that Omit does not match.
  if (attributes.get("Omit")?.trim()) draft.note((say) => say.omit(id));
  else flags.push(...strict.filter((flag) => !flags.includes(flag)));
  return { flags };
}

function customSetting(name: string, extension: string, attributes: Attributes): LanguageSetting | undefined {
  const commandIn = (key: string): string[] =>
    wordsOf(attributes.get(key)).map((word) =>
      word.replace(/\$(file|program)\b/g, `main${extension}`).replace(/\$name\b/g, "main"),
    );
  const compile = commandIn("Compile");
  const run = commandIn("Execute");
  if (!/^\.[\w+]+$/.test(extension) || !run[0] || [...compile, ...run].some((word) => /[$|<>;\0]/.test(word)))
    return undefined;
  // Only a program's name is kept, since its path is another machine's. A bare name is what the compiler made.
  const isProduct = compile.length > 0 && !run[0].startsWith("/") && (run.length === 1 || run[0].startsWith("./"));
  run[0] = `${isProduct ? "./" : ""}${posix.basename(run[0])}`;
  if (compile[0]) compile[0] = posix.basename(compile[0]);
  const isPascal = compile[0] === "fpc";
  if (isPascal && compile.some((word) => /^-v\w*w/.test(word))) compile.splice(1, 0, "-Sew");
  return { name, extensions: [extension], compile: compile[0] ? compile : undefined, run, ...(isPascal && PASCAL) };
}

function customId(name: string, taken: string[]): string {
  const words = name
    .toLowerCase()
    .replaceAll("#", "sharp")
    .match(/[a-z][a-z\d+]*/g) ?? ["language"];
  const id = words.join("-");
  const isTaken = id === "default" || taken.includes(id) || languageById(id);
  return isTaken ? `${id}-${taken.length + 1}` : id;
}
