import { compileFunction } from "node:vm";
import type { Raised } from "../../protocol.ts";
import { GIVE_SCOPE, runDriver } from "./driver.ts";
import { describeError, FILENAME } from "./errors.ts";
import { type LoadRequest, requirer } from "./load.ts";
import { linkedRequire } from "./modules.ts";

/** Runs the file as `node file.js` would: it ends when its event loop does, or at an error that nothing catches. */
export function runProgram(
  { load, awaits, linked, driver, declared, prelude = "" }: LoadRequest,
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
  const code = `${prelude}\n;return ${awaits ? "async " : ""}function () {\n${load}\n${driver ? GIVE_SCOPE : ""}};`;
  const options = { filename: FILENAME, lineOffset: -1 - prelude.split("\n").length };
  const run = compileFunction(code, ["module", "exports", "require", "__filename", "__dirname"], options);
  const start = () => run(module, module.exports, require, `/${FILENAME}`, ".").call(module.exports);
  // The file runs outside this call, so that what it throws is uncaught, as in a file of its own.
  setImmediate(driver ? () => runDriver(driver, { load: start, module, require, declared }).catch(fail) : start);
}
