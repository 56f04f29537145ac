import { compileFunction } from "node:vm";
import type { Raised } from "../../protocol.ts";
import { describeError, FILENAME } from "./errors.ts";
import { type LoadRequest, requirer } from "./load.ts";
import { linkedRequire } from "./modules.ts";

/** Runs the file as `node file.js` would: it ends when its event loop does, or at an error that nothing catches. */
export function runProgram(
  { load, awaits, linked, prelude = "" }: LoadRequest,
  report: (raised: Raised) => void,
): void {
  const fail = (error: unknown): void => {
    report(describeError(error));
    process.exit(1);
  };
  process.removeAllListeners("unhandledRejection");
  process.on("uncaughtException", (error) => process.listenerCount("uncaughtException") > 1 || fail(error));
  const module = { exports: {} };
  const require = Object.assign(
    linkedRequire(
      linked,
      module,
      requirer(() => {}),
    ),
    { main: module },
  );
  const code = `${prelude}\n;return ${awaits ? "async " : ""}function () {\n${load}\n};`;
  const options = { filename: FILENAME, lineOffset: -1 - prelude.split("\n").length };
  const run = compileFunction(code, ["module", "exports", "require", "__filename", "__dirname"], options);
  // The file runs outside this call, so that what it throws is uncaught, as in a file of its own.
  setImmediate(() => run(module, module.exports, require, `/${FILENAME}`, ".").call(module.exports));
}
