import type { ErrorInCode, LikelyCause } from "../causes.ts";

/** What V8 and Node print before they abort for want of memory. A student's own words do not start like this. */
export const OUT_OF_MEMORY =
  /^(FATAL ERROR: |# Fatal |terminate called after throwing ).*(out of memory|allocation failed|OOM|std::bad_alloc|invalid (array|table) (length|size)|invalid size error)/im;

const KEYBOARD_PACKAGE = /module '(prompt-sync|readline-sync)/;

export function likelyCause(error: ErrorInCode): LikelyCause | undefined {
  const { message } = error;
  if (/Maximum call stack/.test(message)) return "recursion";
  const own = error.isProgram ? programCause(error) : functionCause(error);
  if (own) return own;
  if (/Cannot find module/.test(message)) return "import";
  return /^(EACCES|EPERM|ENOENT): |^(connect|listen|spawn\w*) .*\b(EACCES|EPERM|ENOENT)\b/.test(message)
    ? "forbidden"
    : undefined;
}

function programCause({ message, line }: ErrorInCode): LikelyCause | undefined {
  if (/^(prompt|alert|document|window) is not defined/.test(message)) return "noKeyboard";
  const called = /^(readline|readLine|gets|print) is not defined/.exec(message)?.[1];
  return (called && line.includes(`${called}(`)) || KEYBOARD_PACKAGE.test(message) ? "nodeInput" : undefined;
}

function functionCause({ name, message, line }: ErrorInCode): LikelyCause | undefined {
  if (name === "Error" && /\bthrow\b/.test(line)) return "plainError";
  const reads = /^prompt is not defined/.test(message) || KEYBOARD_PACKAGE.test(message) || /\bstdin\b/.test(line);
  return reads && name !== "" ? "input" : undefined;
}
