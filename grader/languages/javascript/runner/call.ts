import { LEAVING } from "../../../../reference/leaving.ts";
import { fromNative, recordFields, structures, toNative } from "../../../values/native.ts";
import type { Value } from "../../../values/value.ts";
import type { CallRequest, StepReply, StepRequest } from "../../protocol.ts";
import { describeError } from "./errors.ts";
import type { FindClass, StudentFunction } from "./load.ts";
import { arrayStructures, ObjectStructures } from "./nodes.ts";

const { stringify } = JSON;

/** Makes one call, or a series of steps on one object, and describes what came of it. */
export function call(target: StudentFunction, request: CallRequest, lenient: boolean, findClass: FindClass): object {
  const { nodes } = request;
  structures.current = nodes && (lenient ? arrayStructures : new ObjectStructures(nodes, findClass));
  try {
    const reply = callWithArguments(target, request, lenient);
    return nodes && lenient ? markedPlain(reply) : reply;
  } catch (error) {
    return { raised: describeError(error) };
  }
}

interface CallReply {
  returns?: Value;
  changed?: Record<number, Value>;
  steps?: StepReply[];
}

/** Says of each collection or null in a reference's reply that it has arrays for linked lists and trees. */
function markedPlain(reply: CallReply): object {
  const marked = (value?: Value): Value | undefined => (typeof value === "object" ? { $plain: value } : value);
  return {
    ...reply,
    returns: marked(reply.returns),
    steps: reply.steps?.map((step) => ({ ...step, returns: marked(step.returns) })),
    changed: Object.fromEntries(Object.entries(reply.changed ?? {}).map(([at, value]) => [at, marked(value)])),
  };
}

function callWithArguments(target: StudentFunction, request: CallRequest, lenient: boolean): CallReply {
  recordFields.byClass = request.records ?? {};
  const args = request.args.map((arg, index) =>
    request.passing?.[index]?.omitted && !lenient ? undefined : toNative(arg),
  );
  // Changes are not reported for an object, which may keep and change what its constructor was given.
  const before = args.map((arg) =>
    typeof arg === "object" && !request.steps ? stringify(fromNative(arg)) : undefined,
  );
  let reply: CallReply & { raised?: object };
  try {
    reply = request.steps
      ? takeSteps(Reflect.construct(target, args), request.steps)
      : replyOf(target(...args), request, lenient);
  } catch (error) {
    reply = { raised: describeError(error) };
  }
  const changed: Record<number, Value> = {};
  for (let index = 0; index < args.length; index++) {
    if (before[index] === undefined) continue;
    const after = fromNative(args[index]);
    if (stringify(after) !== before[index]) changed[index] = after;
  }
  return { ...reply, changed: { ...changed, ...reply.changed } };
}

/** A reference that answers with `leaving` gives its changed arguments by name. */
function replyOf(result: unknown, request: CallRequest, lenient: boolean): CallReply {
  if (!lenient || !(LEAVING in Object(result))) return { returns: answer(result, request, lenient) };
  const left = result as { [LEAVING]: object; result: unknown };
  const changed = Object.entries(left[LEAVING]).map(([name, value]) => {
    const position = request.changes?.[name];
    if (position === undefined) throw new TypeError(`leaving: expected a name under \`changes\`, found ${name}`);
    return [position, fromNative(value)];
  });
  return { returns: answer(left.result, request, lenient), changed: Object.fromEntries(changed) };
}

function answer(result: unknown, { take }: CallRequest, lenient: boolean): Value {
  if (take === undefined || result === undefined || result === null) return fromNative(result);
  const iterator = (lenient && Array.isArray(result) ? result.values() : result) as Iterator<unknown>;
  if (typeof iterator.next !== "function") return { $other: String(Object(result).constructor?.name) };
  const items: Value[] = [];
  while (take === null || items.length < take) {
    const next = iterator.next();
    if (next.done) break;
    items.push(fromNative(next.value));
  }
  return items;
}

function takeSteps(object: Record<string, unknown>, steps: StepRequest[]): object {
  try {
    return { steps: steps.map((step) => takeStep(object, step)) };
  } catch (error) {
    return { raised: describeError(error), inStep: true };
  }
}

function takeStep(
  object: Record<string, unknown>,
  { name, camelName, args, isAttribute, raises }: StepRequest,
): StepReply {
  const key = name in object && !(camelName in object) ? name : camelName;
  try {
    const member = object[key];
    if (!isAttribute && typeof member !== "function") throw new TypeError(`obj.${key} is not a function`);
    return {
      returns: fromNative(isAttribute ? member : (member as StudentFunction).apply(object, args.map(toNative))),
    };
  } catch (error) {
    const declared = describeError(error).names.find((kind) => raises.includes(kind));
    if (!declared) throw error;
    return { raises: declared };
  }
}
