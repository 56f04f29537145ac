import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { atEndOfFile } from "./end-of-file.ts";

let root: string | undefined;
let count = 0;

function newRoot() {
  const made = mkdtempSync(join(tmpdir(), "test-of-juiz-"));
  chmodSync(made, 0o755);
  atEndOfFile(() => {
    root = undefined;
    count = 0;
    rmSync(made, { recursive: true, force: true });
  });
  return made;
}

/** A new folder that holds these files, by relative path. It goes when the test file ends. */
export function folderWith(files = {}) {
  root ??= newRoot();
  const folder = join(root, String(++count));
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
