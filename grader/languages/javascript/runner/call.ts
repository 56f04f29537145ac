import { LEAVING } from "../../../../reference/leaving.ts";
import { fromNative, instances, recordFields, structures, toNative } from "../../../values/native.ts";
import type { Value } from "../../../values/value.ts";
import type { CallRequest, Changed, StepReply, StepRequest } from "../../protocol.ts";
import { describeError } from "./errors.ts";
import type { FindClass, StudentFunction } from "./load.ts";
import { arrayStructures, ObjectStructures } from "./nodes.ts";
import { ClassInstances, callMethod, type Holder, keyOf } from "./objects.ts";

const { stringify } = JSON;

/** Makes one call, or a series of steps on one object, and describes what came of it. */
export function call(target: StudentFunction, request: CallRequest, lenient: boolean, findClass: FindClass): object {
  const { nodes } = request;
  structures.current = nodes && (lenient ? arrayStructures : new ObjectStructures(nodes, findClass));
  try {
    instances.current = request.objects && new ClassInstances(request.objects, findClass);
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
    reply = request.steps ? takeSteps(target, args, request) : replyOf(target(...args), request, lenient);
  } catch (error) {
    reply = { raised: describeError(error) };
  }
  const changed = request.steps ? {} : watchedOf(request, args);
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

/** A class whose members are all static is not made into an object, so its constructor may take anything. */
function takeSteps(kind: StudentFunction, args: unknown[], { steps = [], withoutObject }: CallRequest): object {
  const object: Holder = withoutObject ? {} : Reflect.construct(kind, args);
  try {
    return { steps: steps.map((step) => takeStep(step.isStatic ? Object(kind) : object, step)) };
  } catch (error) {
    return { raised: describeError(error), inStep: true };
  }
}

function takeStep(holder: Holder, step: StepRequest): StepReply {
  const key = keyOf(holder, step);
  const args = step.args.map(toNative);
  try {
    const receiver = typeof holder === "function" ? String(Object(holder).name) : "obj";
    const returns = fromNative(step.isAttribute ? holder[key] : callMethod(holder, key, args, receiver));
    return step.watched ? { returns, changed: watchedOf(step, args) } : { returns };
  } catch (error) {
    const declared = describeError(error).names.find((kind) => step.raises.includes(kind));
    if (!declared) throw error;
    return { raises: declared };
  }
}

/** The arguments of a call or of a step that are reported whether they changed or not. */
function watchedOf({ watched = [] }: CallRequest | StepRequest, args: unknown[]): Changed {
  return Object.fromEntries(watched.map((index) => [index, fromNative(args[index])]));
}
