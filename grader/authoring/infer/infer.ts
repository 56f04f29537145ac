import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Judge } from "../../judge/judge.ts";
import { loadProblem, readProblem } from "../../load/load.ts";
import { ProblemFiles } from "../../problem/files.ts";
import { type Problem, ProblemError } from "../../problem/problem.ts";
import type { ProgramInput, ProgramTask } from "../../problem/task.ts";
import { child } from "../../problem/yaml-tree.ts";
import { decodeText } from "../../support/encoding.ts";
import { Draft, replaceFile } from "../edit/draft.ts";
import { type GuessedInputs, tryGuessedInputs } from "../guessed-inputs.ts";
import { guessInput } from "./guess.ts";
import { declarationLines, withDeclaration } from "./write-declaration.ts";

/** Why a problem was left as it is, although nothing is wrong with it. */
export type LeftAlone = "not-a-program" | "has-stress" | "stress-off" | "pack";
export type Obstacle = "no-input" | "more-than-input" | "no-layout" | "unwritable" | "refused";

/** What was done with one problem. It is plain JSON. */
export type Inference = { problem: string } & (
  | { status: "left-alone"; why: LeftAlone }
  | { status: "cannot"; why: Obstacle; detail?: string }
  | { status: "invalid"; detail: string }
  | {
      status: "inferred";
      file: string;
      written: boolean;
      /** The value of `program.input`, as YAML. */
      input: string;
      /** How many different inputs it was drawn from. */
      cases: number;
      joinsLines: boolean;
      /** Absent if there is no right program to answer them. */
      generated?: GuessedInputs;
    }
);

const NAME = "problem.yaml";
/** A guess is wrong if right programs can answer fewer of its inputs than this. */
const LEAST_USABLE_SHARE = 0.1;

/** Writes `program.input` with `use: explain` into a problem, from its cases. Whatever stops that is in the answer. */
export async function inferInput(judge: Judge, folder: string, { dryRun = false } = {}): Promise<Inference> {
  const id = basename(resolve(folder)).normalize();
  try {
    const problem = loadProblem(folder);
    const why = reasonToLeave(problem);
    return why ? { problem: id, status: "left-alone", why } : await infer(judge, problem, dryRun);
  } catch (error) {
    if (error instanceof ProblemError) return { problem: id, status: "invalid", detail: error.message };
    throw error;
  }
}

function programOf({ tasks }: Problem): ProgramTask | undefined {
  return tasks.find((task) => task.kind === "program");
}

function reasonToLeave(problem: Problem): LeftAlone | undefined {
  const task = programOf(problem);
  if (!task) return "not-a-program";
  if (problem.pack) return "pack";
  if (problem.stress || problem.explaining || problem.stressFile || task.format) return "has-stress";
  const stress = child(new ProblemFiles(problem.folder).yaml(NAME), "stress");
  if (stress?.kind === "scalar" && stress.value === false) return "stress-off";
  return child(stress, "use") || child(stress, "weight") ? "has-stress" : undefined;
}

async function infer(judge: Judge, problem: Problem, dryRun: boolean): Promise<Inference> {
  const cannot = (why: Obstacle, detail?: string): Inference => ({
    problem: problem.id,
    status: "cannot",
    why,
    detail,
  });
  const task = programOf(problem);
  const cases = problem.cases.filter(({ input }) => input.task === task);
  const inputs = cases.map(({ input }) => input as ProgramInput);
  if (task && "files" in task && task.files) return cannot("more-than-input");
  if (inputs.some(({ args }) => args.length > 0)) return cannot("more-than-input");
  if (inputs.every(({ text }) => text.trim() === "")) return cannot("no-input");
  const examples = inputs.filter((_, index) => cases[index]?.example).map(({ text }) => text);
  const shown = { statement: Object.values(problem.statement).join("\n"), examples: examples.join("\n") };
  const guess = guessInput(
    inputs.map(({ text }) => text),
    shown,
  );
  if (!guess) return cannot("no-layout");
  const file = join(problem.folder, NAME);
  const edited = withDeclaration(readFileSync(file), guess.entries);
  const input = declarationLines(guess.entries).join("\n");
  const draft = readDraft(problem, edited);
  if (!draft) return cannot("unwritable", input);
  const generated = await tryGuessedInputs(await judge.answerKey(draft)).finally(() => judge.forget(draft));
  if (generated && generated.usable <= LEAST_USABLE_SHARE * generated.tried)
    return cannot("refused", generated.firstFault);
  if (!dryRun) await replaceFile(file, edited);
  const { joinsLines } = guess;
  return {
    problem: problem.id,
    status: "inferred",
    file,
    written: !dryRun,
    input,
    cases: guess.inputs.length,
    joinsLines,
    generated,
  };
}

/** Undefined if the edit has not had its effect, as where `program` is an alias of another map. */
function readDraft({ folder }: Problem, edited: Buffer): Problem | undefined {
  try {
    const draft = readProblem(new Draft(folder, NAME, decodeText(edited)));
    return programOf(draft)?.format?.isGuess ? draft : undefined;
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}
