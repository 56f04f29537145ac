import { posix } from "node:path";
import { folderOf, type Linking } from "../linking.ts";

/** languages.yaml does not say how a file is imported, so these are the commonest words for it. */
const IMPORTING = /\b(import|include|require\w*|uses?|using|load\w*|mod|open|source|with|consult|dofile)\b.*/gi;

/** A file is taken to be imported when its name follows one of those words on a line. */
export const linking: Linking = {
  symbols: () => ({ isRunnable: true }),
  imports({ text }, { files, entry }) {
    const words = new Set((text.match(IMPORTING) ?? []).flatMap((line) => line.toLowerCase().match(/[\w-]+/g) ?? []));
    // The entry is built under the name `main`, and its commands look for the others from its folder.
    words.delete("main");
    const from = folderOf(entry);
    return [...files.keys()]
      .filter((path) => (from === "" || path.startsWith(`${from}/`)) && words.has(posix.parse(path).name.toLowerCase()))
      .map((path) => ({ path, from }));
  },
};
