// Loads a student's compiled JavaScript and calls its functions. It runs inside the sandbox; see ../../protocol.ts.
import { fromNative, toNative } from "../../../values/native.ts";
import type { Value } from "../../../values/value.ts";
import { describeError } from "./errors.ts";
import { GlobalsWatch } from "./globals.ts";
import { type LoadRequest, loadModule, type StudentFunction } from "./load.ts";
import {
  hideEvalGlobals,
  readLines,
  renewConsole,
  replaceMemoryUsage,
  useBlockingOutput,
  writeAll,
} from "./process.ts";

interface CallRequest {
  call: string;
  args: Value[];
}

const REQUESTS = 3;
const REPLIES = 4;
const { parse, stringify } = JSON;

let functions = new Map<string, StudentFunction>();

async function load(request: LoadRequest, globals: GlobalsWatch): Promise<object> {
  functions = new Map();
  if (globals.haveChanged()) return { stale: true };
  renewConsole();
  try {
    const loaded = await loadModule(request, (module) => globals.watch(module));
    if ("syntax" in loaded) return loaded;
    functions = loaded.functions;
    return { found: [...functions.keys()], defined: loaded.defined };
  } catch (error) {
    return { raised: describeError(error) };
  }
}

function call(request: CallRequest): object {
  const args = request.args.map(toNative);
  const before = args.map((arg) => (typeof arg === "object" ? stringify(fromNative(arg)) : undefined));
  let reply: object;
  try {
    reply = { returns: fromNative((functions.get(request.call) as StudentFunction)(...args)) };
  } catch (error) {
    reply = { raised: describeError(error) };
  }
  const changed: Record<number, Value> = {};
  for (let index = 0; index < args.length; index++) {
    if (before[index] === undefined) continue;
    const after = fromNative(args[index]);
    if (stringify(after) !== before[index]) changed[index] = after;
  }
  return { ...reply, changed };
}

async function main(): Promise<void> {
  hideEvalGlobals();
  useBlockingOutput();
  replaceMemoryUsage();
  // A promise that the student's file left rejected is no reason to end before their function is called.
  process.on("unhandledRejection", () => {});
  const globals = new GlobalsWatch();
  writeAll(REPLIES, "{}\n");
  for (const line of readLines(REQUESTS)) {
    const request: LoadRequest | CallRequest = parse(line);
    writeAll(REPLIES, `${stringify("load" in request ? await load(request, globals) : call(request))}\n`);
  }
  process.exit(0);
}

// After Node has finished setting up the globals of a script given by -e.
setImmediate(main);
