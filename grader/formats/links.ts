// Packages share cases between groups by links. A link stands for files that are listed already, so none leads outside.
import { posix } from "node:path";
import { fileOf, type Item } from "../classroom/intake/item.ts";
import { intake } from "../messages/intake.ts";

const MOST_HOPS = 8;
const MOST_ITEMS = 100_000;

/** Replaces each link with what it names inside the source. Any other link stays, and cannot be read. */
export async function withLinksResolved(items: Item[], targetOf: (link: Item) => Promise<string>): Promise<Item[]> {
  const all = new Map(items.map((item) => [fileOf(item), item]));
  const links = new Map<string, string>();
  for (const link of items.filter(({ refusal }) => refusal?.(intake.en) === intake.en.link)) {
    const target = await targetOf(link).catch(() => "/");
    if (!posix.isAbsolute(target))
      links.set(fileOf(link), posix.join(...link.path.slice(0, -1), target.normalize()).replace(/\/$/, ""));
  }
  for (let hop = 0; hop < MOST_HOPS; hop++) {
    for (const [link, target] of links) {
      const named = all.get(target)?.kind === "file" ? [target] : [...all.keys()].filter(isUnder(target));
      // A link waits until the links among its files are resolved, so a cycle is never followed.
      if (named.length === 0 || named.some((path) => links.has(path)) || all.size + named.length > MOST_ITEMS) continue;
      all.delete(link);
      links.delete(link);
      for (const path of named) {
        const copy = link + path.slice(target.length);
        all.set(copy, { ...(all.get(path) as Item), path: copy.split("/") });
      }
    }
  }
  return [...all.values()];
}

const isUnder = (folder: string) => (path: string) => path.startsWith(`${folder}/`);
