// Lets a function's asynchronous writes reach their files, as they do before a plain `node file.js` ends.

const WRITES_LATER = /\b(createWriteStream|writeFile|appendFile)\b/;
const later = setImmediate;

/** Whether code may leave a write for later. Other code is not waited for, so that no timer of its own gets to run. */
export function mayWriteLater(code: string): boolean {
  return WRITES_LATER.test(code);
}

export async function pendingWrites(): Promise<void> {
  do await new Promise((resolve) => later(resolve));
  while (process.getActiveResourcesInfo().some((name) => /^(FSReq|CloseReq|FileHandleCloseReq)/.test(name)));
}
