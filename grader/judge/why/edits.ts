import type { Code } from "../../findings/program-error.ts";
import { type Location, quotableFiles, type SourceFile } from "../../languages/sources.ts";
import { askSyntax } from "../../languages/syntax/ask.ts";
import type { TextEdit } from "../../languages/syntax/mutations.ts";
import type { RepairHints } from "../../languages/syntax/repairer.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { interleaved } from "../../stress/priority.ts";
import { sha256 } from "../../support/text.ts";

/** A student's program with one small edit, made in one place or in each copy of it. */
export interface Edited {
  code: Code;
  locations: Location[];
}

/** One edit at each of these places of one file, in the order of the text. */
interface Change {
  file: SourceFile;
  edits: TextEdit[];
}

/** A slip is often pasted into a second function, or a name misspelt a few times. More places than this are no one slip. */
const MOST_PLACES = 4;

/**
 * Every different program that is one edit away, the likeliest first, and those with a repeated edit last. A language
 * with no syntax has none.
 */
export async function editedPrograms(code: Code, hints: RepairHints, sandbox: Sandbox): Promise<Iterable<Edited>> {
  const { syntax } = code.language;
  if (!syntax) return [];
  const single: Change[][] = [];
  const repeated: Change[][] = [];
  for (const file of quotableFiles(code.sources)) {
    const source = file.text;
    const edits = await askSyntax(sandbox, { syntax, source, question: "repairsOf", input: { source, ...hints } });
    single.push(edits.map((edit) => ({ file, edits: [edit] })));
    repeated.push(repeatsAmong(edits, source).map((copies) => ({ file, edits: copies })));
  }
  return applied(code, [...interleaved(single), ...interleaved(repeated)]);
}

/** The edits that put the same text in place of the same text: all of them, and those on lines that read alike. */
function repeatsAmong(edits: TextEdit[], source: string): TextEdit[][] {
  const lines = source.split("\n");
  const groups = new Map<string, TextEdit[]>();
  for (const edit of edits) {
    const change = [source.slice(edit.start, edit.end).trim(), edit.text.trim()];
    for (const key of [change, [...change, lines[edit.line - 1]?.trim()]].map((parts) => JSON.stringify(parts))) {
      const group = groups.get(key) ?? [];
      if (group.every(({ start, end }) => end < edit.start || edit.end < start)) groups.set(key, [...group, edit]);
    }
  }
  return [...groups.values()]
    .filter(({ length }) => length > 1 && length <= MOST_PLACES)
    .map((group) => group.toSorted((one, other) => one.start - other.start));
}

function* applied({ language, sources }: Code, changes: Change[]): Generator<Edited> {
  const seen = new Set<string>();
  for (const { file, edits } of changes) {
    const text = edits.reduceRight(
      (whole, edit) => whole.slice(0, edit.start) + edit.text + whole.slice(edit.end),
      file.text,
    );
    if (text === file.text || seen.size === seen.add(sha256(file.name + text)).size) continue;
    const edit = (one: SourceFile): SourceFile => (one === file ? { ...file, text } : one);
    const edited = { ...sources, entry: edit(sources.entry), others: sources.others.map(edit) };
    const locations = [...new Set(edits.map(({ line }) => line))].map((line) => ({ file: file.name, line }));
    yield { code: { language, sources: edited }, locations };
  }
}
