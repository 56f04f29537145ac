import { posix } from "node:path";
import type { Lang } from "../../messages/lang.ts";
import { toMarkdown } from "../html-to-markdown.ts";
import type { ImportedCase } from "../imported.ts";
import { joinPath } from "../source.ts";
import type { Draft } from "./draft.ts";
import { numberIn, parentOf } from "./tree.ts";

export async function readTests(draft: Draft, lang: Lang): Promise<ImportedCase[]> {
  const top = joinPath(draft.folder, "tests");
  const folders = draft.tree.ofKind("Test", top);
  const holders = new Set(draft.source.under(top).map(parentOf));
  const strays = [...holders].filter((path) => parentOf(path) === top && !folders.includes(path));
  if (strays.length > 0) draft.note((say) => say.strayTests(strays.map((path) => posix.basename(path)).join(", ")));
  const cases: ImportedCase[] = [];
  for (const folder of folders) {
    const one = await readTest(draft, folder, lang);
    if (one) cases.push(one);
  }
  const total = cases.reduce((sum, { points = 0 }) => sum + points, 0);
  if (total > 0 && total !== 100) draft.note((say) => say.rescaled(total));
  // Tests weigh the same if none has points, as is usual in a contest ranked by problems solved.
  return total > 0 ? cases : cases.map((one) => ({ ...one, points: 1 }));
}

async function readTest(draft: Draft, folder: string, lang: Lang): Promise<ImportedCase | undefined> {
  const { tree, source } = draft;
  const attributes = await tree.attributes(folder);
  const get = (attribute: string): string => attributes.get(attribute)?.trim() ?? "";
  const name = posix.basename(folder);
  const input = tree.file(folder, get("input"));
  const output = tree.file(folder, get("output"));
  const needsInput = get("input") !== "" && !(get("input") === "input" && get("args") !== "");
  const lacking = needsInput && !input ? "input" : !output && !draft.get("Dynamic_corrector") ? "output" : undefined;
  if (lacking) {
    draft.note((say) => say.testLacks(name, lacking, get(lacking)));
    return undefined;
  }
  const context = tree.file(folder, get("context"));
  if (context && (await source.read(context)).length > 0) draft.note((say) => say.context(name));
  if (/["'{}$<>|\\]/.test(get("args"))) draft.note((say) => say.plainArgs(name, get("args")));
  if (get("Points") && numberIn(get("Points")) === undefined) draft.note((say) => say.badPoints(name, get("Points")));
  const feedback = get("Feedback").slice(0, 10_000);
  const words = /<\/\w+>|<br|&#?\w+;/i.test(feedback) ? toMarkdown(feedback, () => undefined) : feedback;
  return {
    name,
    input: input ? () => source.read(input) : "",
    output: output ? () => source.read(output) : "",
    args: get("args").match(/\S+/g) ?? [],
    example: /^(yes|true|1)$/i.test(get("Show")),
    points: numberIn(get("Points")) ?? 0,
    feedback: words ? { [lang]: words } : undefined,
  };
}
