// Loads a student's compiled JavaScript and calls its functions. It runs inside the sandbox; see ../../protocol.ts.

import type { CallRequest } from "../../protocol.ts";
import { call } from "./call.ts";
import { describeError, FILENAME } from "./errors.ts";
import { GlobalsWatch } from "./globals.ts";
import { type FindClass, type LoadRequest, loadModule, type StudentFunction } from "./load.ts";
import { withoutInput } from "./no-input.ts";
import { mayWriteLater, pendingWrites } from "./pending-writes.ts";
import {
  hideEvalGlobals,
  readLines,
  renewConsole,
  replaceMemoryUsage,
  useBlockingOutput,
  writeAll,
} from "./process.ts";
import { runProgram } from "./program.ts";

const REQUESTS = 3;
const REPLIES = 4;
const { parse, stringify } = JSON;

let functions = new Map<string, StudentFunction>();
let findClass: FindClass = () => undefined;
let lenient = false;
let writesLater = false;

async function load(request: LoadRequest, globals: GlobalsWatch): Promise<object> {
  functions = new Map();
  lenient = request.lenient === true;
  writesLater = mayWriteLater(request.load);
  if (globals.haveChanged()) return { stale: true };
  renewConsole();
  try {
    const watch = (module: object): void => globals.watch(module);
    const loading = (): ReturnType<typeof loadModule> => loadModule(request, watch);
    const loaded = await (request.isBesideMain ? withoutInput(loading, watch) : loading());
    if ("syntax" in loaded) return loaded;
    functions = loaded.functions;
    findClass = loaded.findClass;
    return { found: [...functions.keys()], defined: loaded.defined };
  } catch (error) {
    return { raised: describeError(error) };
  }
}

function answer(request: CallRequest): object {
  return call(functions.get(request.call) as StudentFunction, request, lenient, findClass);
}

async function main(): Promise<void> {
  const args = process.argv.slice(1);
  hideEvalGlobals();
  useBlockingOutput();
  replaceMemoryUsage();
  // A promise that the file left rejected is ignored, since that is no reason to end before the function is called.
  process.on("unhandledRejection", () => {});
  const globals = new GlobalsWatch();
  writeAll(REPLIES, "{}\n");
  for (const line of readLines(REQUESTS)) {
    const parts = line.split("\t");
    const request: LoadRequest | CallRequest = parse(parts[0] as string);
    if ("load" in request && request.isProgram) {
      renewConsole();
      process.argv = [process.execPath, `/${FILENAME}`, ...args];
      return runProgram(request, (raised) => writeAll(REPLIES, `${stringify({ raised })}\n`));
    }
    let replies = stringify("load" in request ? await load(request, globals) : answer(request));
    for (let index = 1; index < parts.length; index++) {
      if (writesLater) await pendingWrites();
      replies += `\t${stringify(answer(parse(parts[index] as string)))}`;
    }
    if (writesLater) await pendingWrites();
    writeAll(REPLIES, `${replies}\n`);
  }
  process.exit(0);
}

// The runner starts only after Node has finished setting up the globals of a script given by -e.
setImmediate(main);
