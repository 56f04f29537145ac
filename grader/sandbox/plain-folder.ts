import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type Files, SandboxError } from "./sandbox.ts";

/** The folder in which a portable session's children start. */
export class PlainFolder {
  readonly path: string;

  constructor(
    parent: string,
    private readonly given: Files = {},
  ) {
    this.path = mkdtempSync(join(parent, "work-"));
    for (const [name, data] of Object.entries(given)) {
      const path = resolve(this.path, name);
      if (!path.startsWith(this.path + sep))
        throw new SandboxError(`${name} is not a path inside the program's folder`);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, data, { mode: 0o700 });
    }
  }

  /** The files that were not given. */
  collect(): Files {
    const names = readdirSync(this.path, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(this.path, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
      .filter((name) => !Object.hasOwn(this.given, name));
    return Object.fromEntries(names.map((name) => [name, readFileSync(join(this.path, name))]));
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
  }
}
