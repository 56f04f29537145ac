// The files in the editor as one text, which is how drafts are kept and compared.

export interface TextFile {
  filename: string;
  source: string;
}

/** No program starts with this character, because the judge takes a NUL for a sign of a binary file. */
const LIST_MARK = "\0";

/** One file with the usual name is just its text. */
export function packWork(files: TextFile[], usualName: string): string {
  const [first] = files;
  if (files.length === 1 && first?.filename === usualName) return first.source;
  return LIST_MARK + JSON.stringify(files.map(({ filename, source }) => ({ filename, source })));
}

export function unpackWork(work: string, usualName: string): TextFile[] {
  return work.startsWith(`${LIST_MARK}[`) ? JSON.parse(work.slice(1)) : [{ filename: usualName, source: work }];
}

export function hasEnding(filename: string, endings: string[]): boolean {
  const ending = /\.[^.]*$/.exec(filename)?.[0] ?? "";
  return endings.includes(ending) || endings.includes(ending.toLowerCase());
}
