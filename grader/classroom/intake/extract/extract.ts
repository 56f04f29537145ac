// Takes the code out of notebooks and online text, and presents it as files inside them, as a zip's are.
import type { Problem } from "../../../problem/problem.ts";
import { decodeText } from "../../../support/encoding.ts";
import type { Label } from "../exports.ts";
import { BadFileError, type Item, isNotebook, MEGABYTE, nameOf } from "../item.ts";
import { notebookFiles } from "./notebook.ts";
import { onlineTextFiles } from "./online-text.ts";

/** Gives the source files in a text, by name. It throws a BadFileError for a text that it cannot make sense of. */
type Extractor = (text: string, stem: string, problems: Problem[]) => Map<string, string>;

/** A notebook holds its pictures too, so it may be far larger than its code. */
const MOST_MEGABYTES = { notebook: 10, onlineText: 1 };

/** The item itself or, for a notebook or online text, the code that it holds. */
export async function extractCode(item: Item, label: Label, problems: Problem[]): Promise<Item[]> {
  if (item.kind !== "file" || item.refusal || item.failure) return [item];
  const name = nameOf(item);
  if (isNotebook(name)) return filesIn(item, label, notebookFiles, MOST_MEGABYTES.notebook, problems);
  const isOnlineText = label.isOnlineText && /\.html?$/i.test(name);
  return isOnlineText ? filesIn(item, label, onlineTextFiles, MOST_MEGABYTES.onlineText, problems) : [item];
}

async function filesIn(
  item: Item,
  label: Label,
  extract: Extractor,
  megabytes: number,
  problems: Problem[],
): Promise<Item[]> {
  const name = nameOf(item);
  const stem = (label.ownName && name.endsWith(label.ownName) ? label.ownName : name).replace(/\.[^.]*$/, "");
  // Each read extracts again, so that a large class's code is never in memory at once.
  const files = async (): Promise<Map<string, string>> => {
    const bytes = await item.read(megabytes * MEGABYTE + 1);
    if (bytes.length > megabytes * MEGABYTE) throw new BadFileError((say) => say.tooLargeToExtract(megabytes));
    return extract(decodeText(bytes), stem, problems);
  };
  try {
    const inner = [...(await files()).keys()].map(
      (file): Item => ({
        path: [...item.path, file],
        kind: "file",
        extracted: true,
        modifiedAt: item.modifiedAt,
        read: async (most) => Buffer.from((await files()).get(file) ?? "").subarray(0, most),
      }),
    );
    return inner.length > 0 ? inner : [item];
  } catch (error) {
    return [error instanceof BadFileError ? { ...item, refusal: error.why } : { ...item, failure: error }];
  }
}
