/*
 * What the grader and a language's runner say to each other, a line of JSON each way. The runner reads descriptor 3
 * and writes descriptor 4. It first writes the line `{}`, to say that it is ready.
 *
 *   { load: … }                   → { found, defined, compiled? } | { syntax } | { raised } | { stale }
 *   { call: name, args: [value] } → { returns, changed? } | { raised, changed? } | { unfit }
 *   { call: name, args, steps }   → { steps: [{ returns } | { raises }] } | { raised, inStep? } | { unfit }
 *
 * `inStep` is true when a step raised what it does not list, so that this is not taken for the constructor's answer.
 * A runner that `takesGroups` may get several calls in a line, apart by tabs, and replies in the same way.
 * For a whole program the runner gets one request, runs the file and exits with it; it replies only with { raised }.
 * reruns.ts has the requests with which a runner may run it many times.
 *
 * A runner knows nothing of linked lists and trees. It copies objects to and from a table, and the grader does the rest:
 *
 *   { $nodes: [["Node", 5, 1], ["Node", 7, null]] }
 *
 * A row is an object: its class, its `values` and then its `links`, as the request's `nodes` lists them. A link is a
 * row's index, null, or an array of those. Row 0 is the value itself, and no rows stand for null. A request's table
 * ends with a `layout`, which only reference.ts needs. In a reply each object has one row, however many links lead to
 * it. A pointer that must not be followed is "freed" or "invalid", and under `root` if it is the value itself. `given`
 * lists the rows of the objects that were made for the arguments.
 *
 * An object to make is `{ $new: [[parameter, value], …], className }`. A last entry `steps` lists calls to make on it, each
 * `[method, { $tuple: arguments }]`. In a reply, an object of one of the request's `objects` is
 * `{ $seen: [[member, value], …], className }`.
 *
 * A function is `{ $function: [[argument, …, result], …], otherwise: result }`.
 *
 * Values are tagged (see values/value.ts). A reply comes from a process that has run a student's code, so it is
 * checked like any other untrusted input.
 */

import type { Passed, ShownMember } from "../problem/calls.ts";
import type { Outcome } from "../problem/task.ts";
import type { NodeClass } from "../values/layout.ts";
import { clip } from "../values/literal.ts";
import type { Value } from "../values/value.ts";
import { isValue, MAX_DEPTH } from "../values/wire.ts";
import type { SyntaxFault } from "./syntax-fault.ts";

export interface CallRequest {
  call: string;
  args: Value[];
  /** For each argument; absent when all are passed by position. */
  passing?: Omit<Passed, "value">[];
  /** The answer is a generator: how many items to take, or null for all. */
  take?: number | null;
  /** The fields of the classes whose instances are records. */
  records?: Record<string, string[]>;
  /** The fields of the classes of which linked lists and trees are made. */
  nodes?: Record<string, NodeClass>;
  /** The classes whose objects are passed or answered, with the members by which one is compared. */
  objects?: Record<string, ShownMember[]>;
  /** The positions of the arguments that hold objects, and that must be in `changed` whether they changed or not. */
  watched?: number[];
  /** The position of each argument that the call must change, by its name. Only a reference's `leaving` needs it. */
  changes?: Record<string, number>;
  /** `call` is a class: make an object, and do these to it. */
  steps?: StepRequest[];
  /** With `steps`: they are all static, and no object is made. */
  withoutObject?: true;
}

export interface StepRequest {
  name: string;
  camelName: string;
  args: Value[];
  isAttribute?: boolean;
  isStatic?: true;
  /** The positions of the arguments that the step's reply must have in `changed`. */
  watched?: number[];
  raises: string[];
}

export interface Raised {
  /** The exception's class, then those it inherits from. */
  names: string[];
  message: string;
  /** Outermost first, in the code that the runner loaded. `unit` is the module or the class, for `Build.locate`. */
  frames: [line: number, column: number, name: string, unit?: string][];
  cause?: RunnerCause;
}

/**
 * What only a runner can tell of an error. `memory`: an allocation failed. `arity`: the call did not fit the function's
 * parameters. `manyReaders`: a second reader of standard input found that the first had taken it all.
 */
export type RunnerCause = (typeof RUNNER_CAUSES)[number];

const RUNNER_CAUSES = ["memory", "arity", "manyReaders"] as const;

/** The arguments that a call changed, by position. */
export type Changed = Record<number, Value>;

/** What one step on an object returned, or the name of the listed exception that it raised. */
export type StepReply = Pick<Outcome, "returns" | "raises"> & { changed?: Changed };

export type Reply =
  | { kind: "loaded"; found: string[]; defined: string[]; compiled?: string }
  /** An earlier load changed the process's globals, so this one needs a new process. */
  | { kind: "stale" }
  | { kind: "syntax"; fault: SyntaxFault }
  | { kind: "returned"; value: Value; changed: Changed; steps?: StepReply[] }
  | { kind: "raised"; raised: Raised; changed: Changed; inStep: boolean }
  /** The arguments do not fit what the student declared, which is `found`. */
  | { kind: "unfit"; found: string }
  | { kind: "garbled" };

const MOST_COMPILED = 2 ** 20;

export function requestLine(request: object): Buffer {
  return Buffer.from(`${JSON.stringify(request)}\n`);
}

export function parseReply(line: string): Reply {
  const data = parseObject(line);
  const changed = data.changed ?? {};
  if (!isChanged(changed)) return { kind: "garbled" };
  if (isValue(data.returns)) return { kind: "returned", value: data.returns, changed };
  if (Array.isArray(data.steps)) return readSteps(data.steps);
  if (isRecord(data.raised))
    return {
      kind: "raised",
      raised: readRaised(data.raised),
      changed,
      inStep: data.inStep === true,
    };
  if (isRecord(data.syntax)) {
    const { file, line, message } = data.syntax;
    return {
      kind: "syntax",
      fault: {
        file: text(file) || undefined,
        line: Number.isInteger(line) ? Number(line) : undefined,
        message: text(message),
      },
    };
  }
  if (typeof data.unfit === "string") return { kind: "unfit", found: text(data.unfit, 200) };
  if (data.found) {
    const compiled =
      typeof data.compiled === "string" && data.compiled.length <= MOST_COMPILED ? data.compiled : undefined;
    return { kind: "loaded", found: texts(data.found), defined: texts(data.defined), compiled };
  }
  return { kind: data.stale ? "stale" : "garbled" };
}

function isChanged(data: unknown): data is Changed {
  return isRecord(data) && Object.values(data).every((value) => isValue(value));
}

function readSteps(replies: unknown[]): Reply {
  const steps: StepReply[] = [];
  for (const reply of replies) {
    const { returns, raises, changed } = isRecord(reply) ? reply : ({} as Record<string, unknown>);
    if (changed !== undefined && !isChanged(changed)) return { kind: "garbled" };
    if (typeof raises === "string") steps.push({ raises: text(raises, 100) });
    else if (isValue(returns)) steps.push({ returns, ...(changed && { changed }) });
    else return { kind: "garbled" };
  }
  return { kind: "returned", value: null, changed: {}, steps };
}

function readRaised({ names, message, frames, cause }: Record<string, unknown>): Raised {
  const placed = list(frames)
    .map(list)
    .filter(([line, column]) => Number.isInteger(line) && Number.isInteger(column));
  return {
    names: texts(names),
    message: text(message),
    frames: placed.map(([line, column, name, unit]) => [Number(line), Number(column), text(name, 100), text(unit)]),
    cause: RUNNER_CAUSES.find((known) => known === cause),
  };
}

export function parseObject(line: string): Record<string, unknown> {
  if (isTooDeep(line)) return {};
  try {
    const data: unknown = JSON.parse(line);
    return isRecord(data) ? data : {};
  } catch {
    return {};
  }
}

/** Whether JSON nests deeper than any value, of which a dict takes three levels. Parsing it could take a gigabyte. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === "\\") at++;
    else if (char === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (char === "]" || char === "}") depth--;
    else if ((char === "[" || char === "{") && ++depth > 4 * MAX_DEPTH) return true;
  }
  return false;
}

function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

const list = (data: unknown): unknown[] => (Array.isArray(data) ? data.slice(0, 200) : []);
const text = (data: unknown, most = 500): string => (typeof data === "string" ? clip(data, most) : "");
const texts = (data: unknown): string[] => list(data).map((item) => text(item, 100));
