// Asks questions of a file's syntax tree. The file is parsed by a confined Node, never in the grader or the server.
import { createRequire } from "node:module";
import { dirname } from "node:path";
import {
  type Measurement,
  ProcessLost,
  type Program,
  type RunLimits,
  type Sandbox,
  type Session,
} from "../../sandbox/sandbox.ts";
import { installed } from "../../support/install.ts";
import { nodeScript } from "../node-script.ts";
import { requestLine } from "../protocol.ts";
import type { ParserReply, ParserRequest } from "./parser/serve.ts";
import type { AnswerOf, InputOf, Question } from "./questions.ts";
import type { Syntax } from "./syntax.ts";

/** The limits for parsing one file and answering one question. Recovering from errors can take quadratic time. */
export const PARSE_LIMITS: RunLimits = {
  cpuMs: 10_000,
  idleMs: 30_000,
  memoryBytes: 512 * 2 ** 20,
  outputBytes: 2 ** 20,
  replyBytes: 64 * 2 ** 20,
  keptBytes: 0,
};

/** A parser's process ends after this long without a question, and starts again at the next. */
const IDLE_MS = 10_000;

/** The file defeated the parser. Nothing is known of it, so it must be neither blamed nor cleared. */
export class ParseFailed extends Error {
  override name = "ParseFailed";
}

export interface Asking<Asked extends Question> {
  syntax: Syntax;
  source: string;
  question: Asked;
  input: InputOf<Asked>;
}

const parsers = new WeakMap<Sandbox, ParserProcess>();

/** Syntax errors are nodes of the tree. It rejects with `ParseFailed` for a file that passes a limit. */
export async function askSyntax<Asked extends Question>(
  sandbox: Sandbox,
  { syntax, ...asking }: Asking<Asked>,
): Promise<AnswerOf<Asked>> {
  const parser = parsers.get(sandbox) ?? new ParserProcess(sandbox);
  parsers.set(sandbox, parser);
  return (await parser.ask({ ...asking, syntax: syntax.id })) as AnswerOf<Asked>;
}

/** Ends the parser's process, once it has answered what was asked. Call it before the sandbox is closed. */
export async function closeParser(sandbox: Sandbox): Promise<void> {
  await parsers.get(sandbox)?.close();
}

/** One process that takes the questions in turn. It is replaced after any file that may have left a trace in it. */
class ParserProcess {
  private session?: Session;
  private isReusable = false;
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: NodeJS.Timeout;

  constructor(private readonly sandbox: Sandbox) {}

  ask(request: ParserRequest): Promise<unknown> {
    return this.inTurn(async () => {
      try {
        return await this.answer(requestLine(request));
      } finally {
        this.timer = setTimeout(() => this.close().catch(() => {}), IDLE_MS).unref();
      }
    });
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      const { session } = this;
      this.session = undefined;
      this.isReusable = false;
      await session?.close();
    });
  }

  private inTurn<Answer>(work: () => Promise<Answer>): Promise<Answer> {
    const answer = this.queue.then(() => {
      clearTimeout(this.timer);
      return work();
    });
    this.queue = answer.catch(() => {});
    return answer;
  }

  /** A failure counts only in a new process, because an older one may hold garbage. Time is the file's own in both. */
  private async answer(request: Buffer): Promise<unknown> {
    const restart = !this.isReusable;
    this.isReusable = false;
    this.session ??= await this.sandbox.open(parserProgram());
    const measured = await this.session.run({ restart, requests: [request], limits: PARSE_LIMITS }).then(
      ([first]) => first,
      (error) => (error instanceof ProcessLost && !restart ? undefined : Promise.reject(error)),
    );
    const reply: ParserReply | undefined = measured?.ending === "replied" ? JSON.parse(measured.reply) : undefined;
    if (reply && !("error" in reply)) {
      this.isReusable = reply.isReusable;
      return reply.answer;
    }
    if (!measured || (!restart && measured.ending !== "cpu")) return this.answer(request);
    throw new ParseFailed(reply ? `Parsing failed: ${reply.error}` : whyEnded(measured));
  }
}

function whyEnded({ ending, stderr }: Measurement): string {
  if (ending === "cpu") return `Parsing took more than ${PARSE_LIMITS.cpuMs} ms`;
  if (ending === "memory") return `Parsing took more than ${PARSE_LIMITS.memoryBytes / 2 ** 20} MB of memory`;
  return `Parsing failed (${ending}). ${stderr.slice(0, 500)}`;
}

function parserProgram(): Program {
  // The package is loaded from disk and not bundled, because it finds its WebAssembly beside its own script.
  const script = createRequire(import.meta.url).resolve("@vscode/tree-sitter-wasm");
  const node = nodeScript(installed("dist/parser.cjs"), [dirname(dirname(script))]);
  return { ...node, command: [...node.command, script] };
}
