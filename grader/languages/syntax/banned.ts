import type { Neighbour, TopLevel } from "./neighbours.ts";
import { dotted, Survey, type Use } from "./survey.ts";
import type { Syntax } from "./syntax.ts";
import type { Node } from "./tree.ts";

export interface BannedUse {
  /** As the problem writes it. */
  name: string;
  line: number;
}

interface Bans {
  banned: string[];
  /** The program's other files. */
  others: Neighbour[];
}

/** The use on the earliest line of any of the banned names. */
export function firstBannedUse(root: Node, syntax: Syntax, bans: Bans): BannedUse | undefined {
  return nameUses(root, syntax, bans).sort((a, b) => a.line - b.line)[0];
}

export function topLevelOf(root: Node, { names }: Syntax): TopLevel {
  const survey = new Survey(names);
  survey.run(root);
  return survey.topLevel();
}

/** The entries that a text may use. It is a quick test with no parser, which spares most files their parsing. */
export function mayUse(text: string, banned: string[]): string[] {
  const normal = text.normalize("NFKC");
  return banned.filter((name) => normal.includes(requiredText(name)));
}

function nameUses(root: Node, { names, keywords }: Syntax, { banned, others }: Bans): BannedUse[] {
  const entries = banned.filter((name) => !keywords.reserved.includes(name));
  const uses = entries.length > 0 ? new Survey(names, others).run(root) : [];
  return entries.flatMap((name) => usesOf(name, uses).map(({ line }) => ({ name, line })));
}

/** Those of the uses that an entry of `rules.banned` names. */
export function usesOf<Of extends Omit<Use, "node">>(entry: string, uses: Of[]): Of[] {
  const path = pathOf(entry);
  return uses.filter((use) => isUseOf(path, use));
}

/** An entry in the form that the names in a file are given. */
function pathOf(entry: string): string {
  return dotted(entry.normalize("NFKC"));
}

/** Text that any use must hold. `cmath` and `math.h` share theirs. */
function requiredText(entry: string): string {
  return (pathOf(entry).replace(/\.h$/, "").split(".").at(-1) ?? "").replace(/^c/, "");
}

function isUseOf(banned: string, { path, whole }: Omit<Use, "node">): boolean {
  if (path === banned) return true;
  if (whole) return false;
  return banned.startsWith(".") ? path.endsWith(banned) : path.startsWith(`${banned}.`);
}
