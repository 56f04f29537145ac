import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, normalize, sep } from "node:path";
import { decodeBytes } from "../support/bytes.ts";
import { decodeText } from "../support/encoding.ts";
import { sha256 } from "../support/text.ts";
import { type Place, ProblemError } from "./problem.ts";
import type { YamlNode } from "./yaml/node.ts";
import { parseYaml } from "./yaml-tree.ts";

const MAX_FILE_BYTES = 64 * 2 ** 20;

/** Reads the files of one problem, and remembers what it read for the problem's hash. */
export class ProblemFiles {
  private readonly hashes = new Map<string, string>();

  constructor(readonly folder: string) {}

  path(name: string): string {
    return join(this.folder, name);
  }

  /**
   * Whether the file exists. It refuses a near miss such as cases.yml, or students would be graded without the file and
   * nobody would know.
   */
  has(name: string): boolean {
    if (existsSync(this.path(name))) return true;
    const meant = (other: string): string =>
      other
        .toLowerCase()
        .replace(/\.txt$/, "")
        .replace(/\.yml$/, ".yaml")
        // A prelude alone may be JavaScript.
        .replace(/(?<!^prelude)\.js$|\.m[jt]s$/, ".ts");
    const misnamed = readdirSync(this.folder).find((other) => meant(other) === name);
    if (misnamed)
      throw new ProblemError({ file: this.path(misnamed) }, `expected the name ${name}, found ${misnamed}. Rename it.`);
    return false;
  }

  /** Reads a file as text, however it was saved. `namedAt` is where another file names this one. */
  text(name: string, namedAt?: Place): string {
    const text = decodeText(this.bytes(name, namedAt));
    this.hashes.set(name, sha256(text));
    return text;
  }

  /** Reads a file and keeps every byte, as `decodeBytes` holds them. */
  verbatim(name: string, namedAt?: Place): string {
    const bytes = this.bytes(name, namedAt);
    this.hashes.set(name, sha256(bytes));
    return decodeBytes(bytes);
  }

  yaml(name: string, namedAt?: Place): YamlNode {
    return parseYaml(this.path(name), this.text(name, namedAt));
  }

  hash(): string {
    return sha256(JSON.stringify([...this.hashes].sort()));
  }

  private bytes(name: string, namedAt: Place = { file: this.path(name) }): Buffer {
    if (isAbsolute(name) || normalize(name).split(sep)[0] === "..") {
      throw new ProblemError(namedAt, `expected a file inside the problem's folder, found ${name}. Move it there.`);
    }
    const stats = statSync(this.path(name), { throwIfNoEntry: false });
    if (!stats?.isFile())
      throw new ProblemError(namedAt, `there is no file ${name} in ${this.folder}. Add it, or mend its name.`);
    if (stats.size > MAX_FILE_BYTES)
      throw new ProblemError(namedAt, `${name} is over the limit of 64 MB. Make it smaller.`);
    try {
      return readFileSync(this.path(name));
    } catch (error) {
      throw new ProblemError(
        namedAt,
        `cannot read ${name} (${(error as NodeJS.ErrnoException).code}). Check its permissions.`,
      );
    }
  }
}
