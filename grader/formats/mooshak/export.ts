import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import type { CaseTrial } from "../../judge/answer-key/case-trials.ts";
import { referenceCode } from "../../judge/answer-key/reference.ts";
import { programRun } from "../../kinds/program/inputs.ts";
import { programReference } from "../../kinds/program/reference.ts";
import { UsageError } from "../../messages/errors.ts";
import { inLang, type Lang } from "../../messages/lang.ts";
import { mooshak } from "../../messages/mooshak.ts";
import type { Problem } from "../../problem/problem.ts";
import { writeAtomically } from "../../support/atomic.ts";
import { encodeBytes } from "../../support/bytes.ts";
import { joinPath } from "../source.ts";
import { writeFolder } from "../staging.ts";
import { toYaml } from "../write-problem.ts";
import { lossesOf, ownSettingsOf } from "./export-losses.ts";
import { statementPage } from "./export-statement.ts";
import { OWN_FILE } from "./own-settings.ts";
import { writeTcl } from "./tcl.ts";
import { CLASS_FILE, CONTENT_FILE, DATA_FILE } from "./tree.ts";
import { type Node, writeContent } from "./xml.ts";

export interface ExportReport {
  schema: 1;
  id: string;
  folder: string;
  zip: string;
  cases: number;
  notes: string[];
}

type File = [path: string, content: string | Buffer];

/** Writes OUT/ID, laid out as on a Mooshak server, and OUT/ID.zip, for Mooshak's import command. */
export async function exportProblem(
  problem: Problem,
  answered: readonly CaseTrial[],
  out: string,
  lang: Lang,
): Promise<ExportReport> {
  const folder = join(out, problem.id);
  const zip = join(out, `${problem.id}.zip`);
  const taken = [folder, zip].find(existsSync);
  if (taken) throw new UsageError((say) => say.importing.exists(taken));
  const ordered = problem.cases.flatMap((one) => answered.find((trial) => trial.case === one) ?? []);
  // A case is left out if an argument has a space or a symbol, because Mooshak splits them and reads them as Tcl.
  const trials = ordered.filter(({ input }) =>
    programRun(input).args.every((word) => /^[^\s"'{}[\]$<>|\\;]+$/.test(word)),
  );
  if (trials.length === 0) throw new UsageError(({ lang }) => mooshak[lang].nothingToExport(problem.id));
  const { root, files } = layOut(problem, trials, lang);
  await writeFolder(folder, [...files, ...tclFiles(root, "")]);
  await writeAtomically(zip, await zipped(files));
  const leftOut = ordered.filter((trial) => !trials.includes(trial)).map((trial) => trial.case.name);
  const notes = lossesOf(problem, leftOut, mooshak[lang]);
  return { schema: 1, id: problem.id, folder, zip, cases: trials.length, notes };
}

function layOut(problem: Problem, trials: CaseTrial[], lang: Lang): { root: Node; files: File[] } {
  const { html, images } = statementPage(
    problem,
    trials.filter((trial) => trial.case.example),
    lang,
  );
  // A reference that maps text to text is left out, because it prints nothing when it is run as a program.
  const code = referenceCode(problem);
  const reference = code && !programReference(code).asSubmission ? problem.referenceFile : undefined;
  const solution = reference ?? problem.solutions.find(({ verdict, files }) => verdict === "accepted" && !files)?.path;
  const program = solution ? basename(solution) : "";
  // The numbers are padded, because Mooshak 2 orders tests by their names as text.
  const named = trials.map(
    (trial, at) => [`T${String(at + 1).padStart(String(trials.length).length, "0")}`, trial] as const,
  );
  const scale = [1, 10, 100].find((by) => trials.every((trial) => isWhole(trial.case.points * by))) ?? 1000;
  const own = ownSettingsOf(problem, named);
  const root: Node = {
    kind: "Problem",
    name: "",
    attributes: {
      Name: /^[A-Z]$/.test(problem.id) ? problem.id : "A",
      Title: inLang(problem.title, lang).replace(/\s+/g, " ").trim(),
      Description: "statement.html",
      Program: program,
      Timeout: String(own.timeout),
    },
    children: [
      { kind: "Images", name: "images", attributes: {} },
      {
        kind: "Tests",
        name: "tests",
        attributes: {},
        children: named.map(([name, trial]) => testNode(name, trial, scale, lang)),
      },
    ],
  };
  const files: File[] = [
    [CONTENT_FILE, writeContent(root)],
    ["statement.html", html],
    [OWN_FILE, toYaml(own)],
    ...Object.entries(own.files).map(([path, name]): File => [name, readFileSync(join(problem.folder, path))]),
    ...(solution ? [[program, readFileSync(solution)] as File] : []),
    ...[...images].map(([name, bytes]): File => [`images/${name}`, bytes]),
    ...named.flatMap(([name, trial]) => testFiles(name, trial)),
  ];
  return { root, files };
}

const isWhole = (number: number): boolean => Math.abs(number - Math.round(number)) < 1e-9;

function testNode(name: string, { case: one, input }: CaseTrial, scale: number, lang: Lang): Node {
  const feedback = inLang(one.feedback ?? {}, lang)
    .replace(/\s+/g, " ")
    .trim();
  const attributes = {
    args: programRun(input).args.join(" "),
    input: "in.txt",
    output: "out.txt",
    Points: String(Math.round(one.points * scale)),
    Feedback: feedback.replace(/[&<>{}\\]/g, (char) => `&#${char.charCodeAt(0)};`),
    Show: one.example ? "yes" : "no",
  };
  return { kind: "Test", name, attributes };
}

function testFiles(name: string, { input, expected }: CaseTrial): File[] {
  const printed = expected.prints ?? "";
  // An open last line gets its line end, because a program prints one and Mooshak compares bytes.
  const isOpen = programRun(input).task.comparison.compare !== "exact" && /[^\n]$/.test(printed.slice(-1));
  return [
    [`tests/${name}/in.txt`, encodeBytes(programRun(input).text)],
    [`tests/${name}/out.txt`, encodeBytes(isOpen ? `${printed}\n` : printed)],
  ];
}

function tclFiles({ kind, name, attributes, children = [] }: Node, above: string): File[] {
  const folder = joinPath(above, name);
  return [
    [joinPath(folder, CLASS_FILE), `return ${kind}\n`],
    [joinPath(folder, DATA_FILE), writeTcl(attributes)],
    ...children.flatMap((child) => tclFiles(child, folder)),
  ];
}

function zipped(files: File[]): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const [path, content] of files) zip.addBuffer(Buffer.from(content), path);
  zip.end();
  return buffer(zip.outputStream);
}
