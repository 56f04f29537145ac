import { extname } from "node:path";
import { languageOfFile } from "../../languages/languages.ts";
import type { Content } from "../imported.ts";
import { toYaml } from "../write-problem.ts";
import type { Package } from "./package.ts";

/** The verdict that each folder declares. Kattis counts running out of memory as a run-time error. */
const VERDICTS = new Map([
  ["accepted", "accepted"],
  ["wrong_answer", "wrong-answer"],
  ["time_limit_exceeded", "time-limit-exceeded"],
  ["run_time_error", "runtime-error or memory-limit-exceeded"],
  ["brute_force", "time-limit-exceeded or runtime-error or memory-limit-exceeded"],
]);

/** Gives the files of solutions/, with their list of verdicts, and the reference. */
export async function readSubmissions(kattis: Package): Promise<Record<string, Content>> {
  const files: Record<string, Content> = {};
  const declared: Record<string, string> = {};
  const accepted: { rank: number; name: string; content: Content }[] = [];
  const leftOut: string[] = [];
  const undeclared: string[] = [];
  for (const [program, [path = "", ...others]] of programsIn(kattis)) {
    const [folder = "", own = ""] = program.split("/");
    // Kattis's own extensions become the usual ones. A .C file, with a capital, holds C++.
    const extension = extname(path)
      .replace(/^\.C$/, ".cpp")
      .replace(/^\.py3$/, ".py");
    const language = languageOfFile(`main${extension}`);
    if (!language || others.length > 0 || /^#!.*python2/.test(await kattis.text(path))) {
      leftOut.push(program);
      continue;
    }
    let name = `${folder}-${own.replace(/\.[^.]*$/, "")}${extension}`;
    while (`solutions/${name}` in files) name = `_${name}`;
    const content = await kattis.program(path);
    const verdict = VERDICTS.get(folder);
    files[`solutions/${name}`] = content;
    if (verdict) declared[name] = verdict;
    else undeclared.push(program);
    if (folder === "accepted")
      accepted.push({ rank: language.speedRank, name: `reference${language.extensions[0]}`, content });
  }
  kattis.noteAll(leftOut, (say, list) => say.submissions(list));
  kattis.noteAll(undeclared, (say, list) => say.undeclared(list));
  const [reference] = accepted.sort((a, b) => a.rank - b.rank);
  if (reference) files[reference.name] = reference.content;
  if (Object.keys(declared).length > 0) files["solutions/solutions.yaml"] = toYaml(declared);
  return files;
}

/** Lists the files of each program, by its verdict's folder and its own name. */
function programsIn(kattis: Package): Map<string, string[]> {
  const programs = new Map<string, string[]>();
  for (const path of kattis.under("submissions").filter((one) => one.includes("/"))) {
    const program = path.split("/", 2).join("/");
    programs.set(program, [...(programs.get(program) ?? []), `submissions/${path}`]);
  }
  return programs;
}
