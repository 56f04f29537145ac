// Trying a change to one of a problem's files, and then making it.

import { constants, existsSync } from "node:fs";
import { access, chmod, realpath, stat } from "node:fs/promises";
import { ProblemFiles } from "../../problem/files.ts";
import { type Place, ProblemError } from "../../problem/problem.ts";
import { writeAtomically } from "../../support/atomic.ts";

/** A problem's files, with other text for one of them. */
export class Draft extends ProblemFiles {
  constructor(
    folder: string,
    private readonly name: string,
    private readonly draft: string,
  ) {
    super(folder);
  }

  override has(name: string): boolean {
    return name === this.name || super.has(name);
  }

  override text(name: string, namedAt?: Place): string {
    return name === this.name ? this.draft : super.text(name, namedAt);
  }
}

/** Replaces a file's contents. It keeps its permissions, because the cases are secret, and a link stays a link. */
export async function replaceFile(file: string, content: Buffer): Promise<void> {
  try {
    if (!existsSync(file)) return await writeAtomically(file, content);
    const [target, { mode }] = await Promise.all([realpath(file), stat(file), access(file, constants.W_OK)]);
    await writeAtomically(target, content);
    await chmod(target, mode);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ProblemError(
      { file },
      `cannot write it (${code}). Check its permissions and the disk, or use --dry-run.`,
    );
  }
}
