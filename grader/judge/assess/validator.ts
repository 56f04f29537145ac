import type { Finding } from "../../findings/finding.ts";
import type { Outcome, Problem } from "../../problem/problem.ts";
import { programRun } from "../../problem/program.ts";
import type { ValidatorSource } from "../../problem/read-validator.ts";
import type { Program, Sandbox } from "../../sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../sandbox/tool.ts";
import { encodeBytes } from "../../support/bytes.ts";
import { decodeText, sha256 } from "../../support/text.ts";
import { clip } from "../../values/literal.ts";
import type { Trial } from "../assess.ts";
import { disagreement } from "../outcomes.ts";
import { buildValidator } from "./validator-build.ts";

/** What a program printed on a run that ended well. */
export interface Output {
  printed: string;
  /** What the problem's comparison makes of it. */
  usual: Finding;
  source: string;
  extension: string;
}

const RUN = "juiz-run";
const [INPUT, ANSWER, FEEDBACK] = [`${RUN}/input`, `${RUN}/expected`, `${RUN}/feedback/`];
const MOST_REMEMBERED = 50_000;
const MESSAGE_LENGTH = 500;
const CRASH =
  /^(Traceback \(most recent call last\):|Exception in thread "|Node\.js v\d|SyntaxError: |\.\/\S+: (line )?\d+: .*([Ss]yntax error|not found|Permission denied))/m;
const RULINGS: Record<ValidatorSource["protocol"], Record<number, "accepted" | "presentation" | "checker">> = {
  kattis: { 42: "accepted", 43: "checker" },
  // From 3 up, Mooshak's two versions number their verdicts differently.
  mooshak: { 0: "accepted", 1: "presentation", 2: "checker" },
};

/** A problem's external validator, built once and run confined for each output. */
export class Validator {
  private readonly remembered = new Map<string, Finding>();

  private constructor(
    private readonly source: ValidatorSource,
    private readonly program: Program,
    private readonly sandbox: Sandbox,
  ) {}

  static async build(problem: Problem, sandbox: Sandbox): Promise<Validator | undefined> {
    const { validator } = problem;
    return validator && new Validator(validator, await buildValidator(problem, validator, sandbox), sandbox);
  }

  /** Throws if the validator fails, which leaves this one submission to be judged again. */
  async rule(trial: Trial, output: Output): Promise<Finding> {
    const isKattis = this.source.protocol === "kattis";
    const key = sha256(JSON.stringify([trial.input.args, trial.expected.prints, isKattis ? output.printed : output]));
    const finding =
      this.remembered.get(key) ??
      this.read(await (isKattis ? this.askKattis : this.askMooshak).call(this, trial, output));
    if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(key, finding);
    return finding;
  }

  /** Whether the reference's output is right too, where a case states one. */
  async allows(trial: Trial, { prints = "" }: Outcome): Promise<boolean> {
    if (trial.expected.prints === undefined) return false;
    const isSame = !disagreement(trial.input.signature, trial.expected, { prints });
    const output = { printed: prints, usual: { kind: "checker" as const }, source: "", extension: "" };
    return isSame || (await this.rule(trial, output)).kind === "accepted";
  }

  private askKattis(trial: Trial, { printed }: Output): Promise<ToolResult> {
    return runTool(this.sandbox, {
      ...this.program,
      command: [...this.program.command, INPUT, ANSWER, FEEDBACK, ...this.source.args],
      files: { ...this.program.files, ...caseFiles(trial), [`${FEEDBACK}.keep`]: Buffer.alloc(0) },
      stdin: encodeBytes(printed),
    });
  }

  private askMooshak(trial: Trial, { printed, usual, source, extension }: Output): Promise<ToolResult> {
    const { args } = programRun(trial.input);
    const paths = {
      program: `${RUN}/program${extension}`,
      obtained: `${RUN}/obtained`,
      error: `${RUN}/error`,
      context: `${RUN}/context`,
    };
    const values: Record<string, string> = {
      ...paths,
      home: ".",
      problem: ".",
      input: INPUT,
      expected: ANSWER,
      args: args.join(" "),
      classify_code: usual.kind === "accepted" ? "0" : usual.kind === "presentation" ? "1" : "2",
    };
    const variable = new RegExp(`\\$\\{?(${Object.keys(values).join("|")})\\b\\}?`, "g");
    const words = this.source.args.flatMap((word) =>
      word === "$args" ? args : word.replace(variable, (_, name: string) => values[name] ?? ""),
    );
    const env = Object.fromEntries(Object.entries(values).map(([name, value]) => [name.toUpperCase(), value]));
    const texts = { [paths.program]: source, [paths.obtained]: printed, [paths.error]: "", [paths.context]: "" };
    const files = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, encodeBytes(text)]));
    return runTool(this.sandbox, {
      ...this.program,
      command: [...this.program.command, ...words],
      env: { ...this.program.env, ...env },
      files: { ...this.program.files, ...caseFiles(trial), ...files },
    });
  }

  private read({ ending, status, stdout, files }: ToolResult): Finding {
    const { protocol } = this.source;
    const rulings = RULINGS[protocol];
    const kind = ending === "exited" ? rulings[status] : undefined;
    // The error reaches the student, so it holds nothing that the validator printed: that may quote a hidden case.
    if (!kind) throw new Error(`the problem's validator ${failure(ending, status, Object.keys(rulings))}`);
    // A runtime that crashes ends with 1 or 2, which are verdicts of Mooshak's.
    if (protocol === "mooshak" && status !== 0 && CRASH.test(stdout))
      throw new Error("the problem's validator crashed");
    if (kind !== "checker") return { kind };
    const written = files[`${FEEDBACK}teammessage.txt`] ?? files[`${FEEDBACK}judgemessage.txt`];
    const said = (protocol === "mooshak" ? stdout : decodeText(written ?? Buffer.alloc(0))).trim();
    return { kind, why: said ? { en: clip(said, MESSAGE_LENGTH) } : undefined };
  }
}

function caseFiles({ input, expected }: Trial): Record<string, Buffer> {
  return { [INPUT]: encodeBytes(programRun(input).text), [ANSWER]: encodeBytes(expected.prints ?? "") };
}

function failure(ending: ToolResult["ending"], status: number, known: string[]): string {
  if (ending === "exited") return `ended with status ${status}, which is none of ${known.join(", ")}`;
  return ending === "signalled" ? `was ended by signal ${status}` : `went over its ${ending} limit`;
}
