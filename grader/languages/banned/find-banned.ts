import { withSyntaxTree } from "../syntax.ts";
import { cpp } from "./cpp.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import { python } from "./python.ts";
import { dotted, type Reader, Survey, type Use } from "./survey.ts";

export interface BannedUse {
  /** As the problem writes it. */
  name: string;
  line: number;
}

const READERS = new Map<string, Reader>(
  Object.entries({ python, javascript, typescript: javascript, c: cpp, cpp, java }),
);

/** The first use of a banned name. Rejects with `ParseTooSlow` if it cannot tell. */
export async function findBanned(languageId: string, source: string, banned: string[]): Promise<BannedUse | undefined> {
  const reader = READERS.get(languageId);
  const text = source.normalize("NFKC");
  const suspects = banned.filter((name) => text.includes(telltale(name)));
  if (!reader || suspects.length === 0) return undefined;
  const uses = (await withSyntaxTree(languageId, source, (root) => new Survey(reader).run(root))) ?? [];
  const found = suspects.flatMap((name) => {
    const path = dotted(name);
    return uses.filter((use) => isUseOf(path, use)).map(({ line }) => ({ name, line }));
  });
  return found.sort((a, b) => a.line - b.line)[0];
}

/** Text that any use must hold, so that most files need no parsing. `cmath` and `math.h` share theirs. */
function telltale(name: string): string {
  return (dotted(name).replace(/\.h$/, "").split(".").at(-1) ?? "").replace(/^c/, "");
}

function isUseOf(banned: string, { path, whole }: Use): boolean {
  if (path === banned) return true;
  if (whole) return false;
  return banned.startsWith(".") ? path.endsWith(banned) : path.startsWith(`${banned}.`);
}
