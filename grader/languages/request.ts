import { objectClasses, passedArguments, recordClasses, structureClasses } from "../problem/calls.ts";
import type { ClassSignature, Method, Signature } from "../problem/signature.ts";
import { constructorOf, memberName, membersOf, needsObject } from "../problem/signature.ts";
import type { Call } from "../problem/task.ts";
import type { Files } from "../sandbox/sandbox.ts";
import { encodeBytes } from "../support/bytes.ts";
import { withNodeTables } from "../values/nodes.ts";
import type { Parameter } from "../values/type.ts";
import type { Value } from "../values/value.ts";
import type { CallRequest, StepRequest } from "./protocol.ts";
import { requestLine } from "./protocol.ts";

/** What is sent to a built program for one input. It is the same for every language. */
export interface Request {
  /** The task that it is for. */
  name: string;
  /** A line for a runner, as protocol.ts describes, or a whole program's standard input. */
  payload(): Buffer;
  /** A whole program's command line. */
  args: string[];
  /** What the run prints is part of its answer, so all of it must come back. */
  keepsOutput: boolean;
  /** A whole program's input arrives as from a keyboard, and the observation has the dialogue. */
  isTyped?: true;
  /** For a program that talks to an interactor: what the interactor's folder holds. None of it reaches the program. */
  peerFiles?: Files;
  /** What its folder holds besides the program's files. Only with these, even if none, is the folder then observed. */
  files?: Files;
  /** A run that is made first, and whose files this one starts with. See `afterEarlierRuns`. */
  earlier?: Request;
  /** For a case that is code: that code, by the id of its language. It is built into a program of its own. */
  code?: Record<string, string>;
}

/** Calls a function. */
export function callRequest(call: Call): Request {
  return runnerRequest(call.signature, () => describeCall(call, classesOf(call.signature)));
}

/** Makes an object, and takes steps on it. */
export function objectRequest(signature: ClassSignature, args: Value[], steps: Call<Method>[]): Request {
  return runnerRequest(signature, () => {
    const making = { signature: constructorOf(signature), args };
    const { call, args: passed, ...rest } = describeCall(making, classesOf(signature));
    // The steps follow the arguments, because the runner of C++ reads a request in one pass.
    const withoutObject = needsObject(signature) ? undefined : true;
    return { call, args: passed, steps: steps.map(describeStep), withoutObject, ...rest };
  });
}

/** Runs a whole program to its exit. */
export function runRequest(name: string, input: string, args: string[]): Request {
  return { name, payload: () => encodeBytes(input), args, keepsOutput: true };
}

/** A request for a runner. Its line is written once and kept, because a whole class of students is sent the same one. */
function runnerRequest({ name, prints }: Pick<Signature, "name" | "prints">, describe: () => CallRequest): Request {
  let line: Buffer | undefined;
  const payload = (): Buffer => {
    line ??= requestLine(describe());
    return line;
  };
  return { name, payload, args: [], keepsOutput: prints };
}

type Classes = Pick<CallRequest, "records" | "nodes" | "objects">;

const knownClasses = new WeakMap<Signature | ClassSignature, Classes>();

/** Those of all that a callee's requests may call. They are worked out once, since stress makes a thousand requests. */
function classesOf(callee: Signature | ClassSignature): Classes {
  const known = knownClasses.get(callee);
  if (known) return known;
  const all = "methods" in callee ? membersOf(callee) : [callee];
  const classes = { records: recordClasses(all), nodes: structureClasses(all), objects: objectClasses(all) };
  knownClasses.set(callee, classes);
  return classes;
}

/** A call as the protocol has it. */
function describeCall(call: Call, classes: Classes): CallRequest {
  const { name, returns } = call.signature;
  const passed = passedArguments(call);
  const isByPosition = passed.every(({ keyword, omitted }) => !keyword && !omitted);
  const { nodes } = classes;
  return {
    call: name,
    args: passed.map(({ value }) => (nodes ? withNodeTables(value) : value)),
    passing: isByPosition ? undefined : passed.map(({ value, ...how }) => how),
    // An infinite count arrives as null, which is how JSON writes it.
    take: returns.kind === "list" ? returns.take : undefined,
    ...classes,
    watched: positionsOf(call.signature, ({ after }) => after !== undefined),
    changes: changedPositions(call.signature),
  };
}

function changedPositions({ params, changes }: Signature): CallRequest["changes"] {
  const positions = params.flatMap(({ name }, index) => (changes.includes(name) ? [[name, index]] : []));
  return positions.length > 0 ? Object.fromEntries(positions) : undefined;
}

function describeStep(step: Call<Method>): StepRequest {
  const { name, isAttribute, isStatic, raises, changes } = step.signature;
  return {
    name,
    camelName: memberName(name),
    args: passedArguments(step).map(({ value }) => withNodeTables(value)),
    isAttribute,
    isStatic,
    watched: positionsOf(step.signature, (param) => changes.includes(param.name)),
    raises,
  };
}

/** Undefined if no parameter passes the test. */
function positionsOf({ params }: Signature, test: (param: Parameter) => boolean): number[] | undefined {
  const positions = params.flatMap((param, index) => (test(param) ? index : []));
  return positions.length > 0 ? positions : undefined;
}
