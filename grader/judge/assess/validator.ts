import { extname } from "node:path";
import type { Arbiter, Ruling } from "../../kinds/arbiter.ts";
import { inputKey, requestFor } from "../../kinds/kinds.ts";
import {
  ACCEPTED,
  ANSWER,
  INPUT,
  KATTIS_ARGUMENTS,
  kattisFiles,
  kattisMessage,
  MESSAGE_LENGTH,
  REFUSED,
  RUN,
  toolFailure,
} from "../../kinds/program/kattis-protocol.ts";
import type { SourceFile, Sources } from "../../languages/sources.ts";
import type { ValidatorSource } from "../../problem/problem.ts";
import type { Outcome, Trial } from "../../problem/task.ts";
import type { Program, Sandbox } from "../../sandbox/sandbox.ts";
import { runTool, type ToolResult } from "../../sandbox/tool.ts";
import { encodeBytes } from "../../support/bytes.ts";
import { sha256 } from "../../support/text.ts";
import { clip } from "../../values/literal.ts";
import { compared } from "./comparison.ts";

/** What a validator is told of a run that ended well. */
interface Output {
  printed: string;
  /** What the problem's comparison makes of it. */
  usual: Ruling;
  /** The program's main file, which Mooshak's correctors may read. */
  source?: SourceFile;
}

const MOST_REMEMBERED = 50_000;
const CRASH =
  /^(Traceback \(most recent call last\):|Exception in thread "|Node\.js v\d|SyntaxError: |\.\/\S+: (line )?\d+: .*([Ss]yntax error|not found|Permission denied))/m;
const RULINGS: Record<ValidatorSource["protocol"], Record<number, "accepted" | "presentation" | "checker">> = {
  kattis: { [ACCEPTED]: "accepted", [REFUSED]: "checker" },
  // Only these three are read, because from 3 up Mooshak's two versions number their verdicts differently.
  mooshak: { 0: "accepted", 1: "presentation", 2: "checker" },
};

/** A problem's external validator, built once and run confined for each output. */
export class Validator implements Arbiter {
  private readonly remembered = new Map<string, Ruling>();

  constructor(
    private readonly source: ValidatorSource,
    private readonly program: Program,
    private readonly sandbox: Sandbox,
  ) {}

  allowsOthers(): boolean {
    return true;
  }

  /** Throws if the validator fails, which leaves this one submission to be judged again. */
  async rule(trial: Trial, answer: Outcome, sources?: Sources): Promise<Ruling> {
    const isKattis = this.source.protocol === "kattis";
    const output = { printed: answer.prints ?? "", usual: compared(trial, answer), source: sources?.entry };
    const key = sha256(
      JSON.stringify([inputKey(trial.input), trial.expected.prints, isKattis ? output.printed : output]),
    );
    const ruling =
      this.remembered.get(key) ??
      this.read(await (isKattis ? this.askKattis(trial, output) : this.askMooshak(trial, output)), output);
    if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(key, ruling);
    return ruling;
  }

  async close(): Promise<void> {}

  private askKattis(trial: Trial, { printed }: Output): Promise<ToolResult> {
    return runTool(this.sandbox, {
      ...this.program,
      command: [...this.program.command, ...KATTIS_ARGUMENTS, ...this.source.args],
      files: { ...this.program.files, ...caseFiles(trial) },
      stdin: encodeBytes(printed),
    });
  }

  private askMooshak(trial: Trial, { printed, usual, source }: Output): Promise<ToolResult> {
    const { args } = requestFor(trial.input);
    const paths = {
      program: `${RUN}/program${extname(source?.name ?? "").toLowerCase()}`,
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
    const texts = {
      [paths.program]: source?.text ?? "",
      [paths.obtained]: printed,
      [paths.error]: "",
      [paths.context]: "",
    };
    const files = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, encodeBytes(text)]));
    return runTool(this.sandbox, {
      ...this.program,
      command: [...this.program.command, ...words],
      env: { ...this.program.env, ...env },
      files: { ...this.program.files, ...caseFiles(trial), ...files },
    });
  }

  private read({ ending, status, stdout, files }: ToolResult, { printed }: Output): Ruling {
    const { protocol } = this.source;
    const rulings = RULINGS[protocol];
    const kind = ending === "exited" ? rulings[status] : undefined;
    // The error reaches the student, so it holds nothing that the validator printed: that may quote a hidden case.
    if (!kind) throw new Error(`the problem's validator ${toolFailure({ ending, status }, Object.keys(rulings))}`);
    // A crash is looked for in what it printed, because a runtime that crashes ends with 1 or 2, which are verdicts of
    // Mooshak's. Words that it may have quoted from the student's output do not count.
    if (protocol === "mooshak" && status !== 0 && CRASH.test(stdout) && !CRASH.test(printed))
      throw new Error("the problem's validator crashed");
    if (kind !== "checker") return { kind };
    const said = (protocol === "mooshak" ? stdout : kattisMessage(files)).trim();
    return { kind, why: said ? { en: clip(said, MESSAGE_LENGTH) } : undefined };
  }
}

function caseFiles({ input, expected }: Trial): Record<string, Buffer> {
  return kattisFiles(requestFor(input).payload(), encodeBytes(expected.prints ?? ""));
}
