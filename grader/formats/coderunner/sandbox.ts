// Turns what a question asks of CodeRunner's sandbox into limits, compiler flags and provided files.
import { posix } from "node:path";
import * as z from "zod";
import { languageOfFile } from "../../languages/languages.ts";
import { LANGUAGES_FILE } from "../../problem/language-settings.ts";
import { PROVIDED_FOLDER } from "../../problem/read-provided.ts";
import { shortList } from "../imported.ts";
import { toYaml } from "../write-problem.ts";
import { unusable } from "./notes.ts";
import type { Question } from "./question.ts";

const USUAL_SECONDS = 5;
const MOST = { seconds: 600, megabytes: 16_384 };
/** Matches the files that Juiz would not put beside a program, or could not link with it. */
const UNUSABLE_FILE = /^\.|\.(class|jar|pyc|o|a|so|gch)$/i;

const amount = z.union([z.number(), z.string()]).optional();
const words = z.array(z.string()).optional();
const none = z.array(z.never()).optional();
/** The keys that can change a verdict. The others say where and with how many processes Jobe runs. */
const parametersSchema = z.object({
  cputime: amount,
  memorylimit: amount,
  compileargs: words,
  linkargs: words,
  interpreterargs: none,
  runargs: none,
});
type Parameters = z.output<typeof parametersSchema>;

/** Gives the `limits` of problem.yaml, and adds the flags and the support files to the question's files. */
export function readSandbox(question: Question): object {
  const parameters = readParameters(question);
  keepSupportFiles(question);
  keepFlags(question, parameters);
  const seconds = limit(question, "cputimelimitsecs", parameters.cputime, MOST.seconds) || USUAL_SECONDS;
  const { megabytes: usual } = question.type;
  // A memory limit of 0 means that there is none.
  const megabytes =
    usual && ((limit(question, "memlimitmb", parameters.memorylimit, MOST.megabytes) ?? usual) || MOST.megabytes);
  return { time: `${seconds}s`, memory: megabytes && `${megabytes}MB`, timeouts: "off" };
}

function readParameters({ xml }: Question): Parameters {
  try {
    return parametersSchema.parse(JSON.parse(xml.setting("sandboxparams") || "{}"));
  } catch {
    throw unusable((say) => say.sandbox);
  }
}

function limit(question: Question, key: string, otherwise: unknown, most: number): number | undefined {
  const given = question.xml.setting(key) || String(otherwise ?? "");
  if (given === "") return undefined;
  if (!/^\d+(\.\d+)?$/.test(given)) throw unusable((say) => say.badNumber(key, given));
  if (Number(given) > most) question.note((say) => say.lowered(key, most));
  return Math.min(Number(given), most);
}

function keepSupportFiles(question: Question): void {
  const files = question.xml.child("testcases").files();
  for (const [name, bytes] of files) {
    const { language } = question.type;
    const isForeign = (languageOfFile(name) ?? language).id !== language.id;
    if (isForeign || UNUSABLE_FILE.test(posix.basename(name))) throw unusable((say) => say.supportFile(name));
    question.files[`${PROVIDED_FOLDER}/${name}`] = bytes;
  }
  if (files.size > 0) question.note((say) => say.provided(shortList([...files.keys()])));
}

/** Juiz itself names the language, links the maths library and compiles the provided files. */
function keepFlags({ type, files }: Question, { compileargs, linkargs = [] }: Parameters): void {
  if (!type.flags) return;
  const given = [...(compileargs ?? type.flags), ...linkargs].join(" ").replace(/(^|\s)-x\s*\S+/g, "");
  const flags = [
    ...(given.match(/\S+/g) ?? []).filter((word) => word !== "-lm" && !(`${PROVIDED_FOLDER}/${word}` in files)),
    ...(type.headers ?? []).map((header) => `--include=${header}`),
  ];
  if (flags.length > 0) files[LANGUAGES_FILE] = toYaml({ [type.language.id]: { flags } });
}
