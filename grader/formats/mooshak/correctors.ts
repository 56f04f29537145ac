import { posix } from "node:path";
import { decodeText } from "../../support/encoding.ts";
import { joinPath } from "../source.ts";
import type { Draft } from "./draft.ts";
import { parentOf } from "./tree.ts";

const FOLDER = "corrector";
const INTERPRETER = /^(\w*sh|tclsh|python|perl|ruby|php|node|lua)[\d.]*$/;
const SOURCES = [".c", ".cpp", ".cc", ".java"];
/** Matches the variables that the judge gives a corrector. */
const VARIABLES = /\$\{?(home|problem|program|input|expected|obtained|error|args|context|classify_code)\b\}?/g;

/** Gives `program.validator` for a dynamic corrector whose program is in the source. */
export async function readDynamicCorrector(draft: Draft): Promise<object | undefined> {
  const command = draft.get("Dynamic_corrector");
  if (command === "") return undefined;
  const words: string[] = command.match(/\S+/g) ?? [];
  const at = words.findIndex((word) => programFor(draft, word));
  const file = programFor(draft, words[at] ?? "");
  const rest = words.slice(at + 1);
  const named = rest.map((word) => (word.includes("/") ? fileFor(draft, word) : draft.tree.file(draft.folder, word)));
  const isPlain = rest.every((word, index) => named[index] || !/[$|<>;/]/.test(word.replace(VARIABLES, "")));
  const text = file ? await draft.source.text(file) : "";
  const isBinary = text.includes("\0");
  if (!file || !isPlain || isBinary) {
    await keepNamed(draft, command, "mooshak");
    draft.note((say) => say.lostCorrector(command));
    return undefined;
  }
  const main = posix.basename(file);
  const kept = (path: string): string => posix.basename(draft.keep(path, `${FOLDER}/${posix.basename(path)}`));
  kept(file);
  await keepNamed(draft, text, FOLDER);
  const interpreter = words
    .slice(0, at)
    .map((word) => posix.basename(word))
    .find((word) => INTERPRETER.test(word));
  if (interpreter && !text.startsWith("#!") && !/\.(py|js)$/.test(main))
    draft.files[`${FOLDER}/${main}`] = `#!/usr/bin/env ${interpreter}\n${text}`;
  draft.note((say) => say.corrector(`${FOLDER}/${main}`));
  const args = rest.map((word, index) => (named[index] ? kept(named[index]) : word));
  return { source: FOLDER, main, protocol: "mooshak", args };
}

/** Keeps a static corrector's files and notes that it is not run, because Juiz has nothing like it. */
export async function noteStaticCorrector(draft: Draft): Promise<void> {
  const command = draft.get("Static_corrector");
  if (command === "") return;
  await keepNamed(draft, command, "mooshak");
  draft.note((say) => say.staticCorrector(command));
}

/** Finds the file that a word of a command names. It goes by the path's end, because the start is the server's. */
function fileFor({ source, folder, tree }: Draft, word: string): string | undefined {
  if (word.startsWith("-")) return undefined;
  const own = tree.file(folder, word.replace(/^\$\{?problem\}?\//, ""));
  const ending = /^\$\{?home\}?\//.test(word) ? source.paths.filter((path) => word.endsWith(`/${path}`)) : [];
  return own ?? ending.sort((a, b) => b.length - a.length)[0];
}

/** Finds the script or the source of the program that a word names, because a binary may not run here. */
function programFor(draft: Draft, word: string): string | undefined {
  const rebuilt = SOURCES.map((extension) => fileFor(draft, word.replace(/\.(out|exe|class)$/, "") + extension));
  const file = rebuilt.find(Boolean) ?? fileFor(draft, word);
  return file && !/\.(out|exe|class|jar)$/.test(file) ? file : undefined;
}

/** Keeps the files beside the problem that a text names, and those that these name in turn. */
async function keepNamed(draft: Draft, text: string, into: string): Promise<void> {
  const waiting = new Set(draft.source.under(draft.folder).filter((path) => parentOf(path) === draft.folder));
  const texts = [text];
  for (const one of texts) {
    for (const name of new Set(one.match(/[\p{L}\d_][\p{L}\d_.-]*/gu))) {
      const file = joinPath(draft.folder, name);
      if (!waiting.delete(file)) continue;
      draft.keep(file, `${into}/${name}`);
      texts.push(decodeText(await draft.source.read(file)));
    }
  }
}
