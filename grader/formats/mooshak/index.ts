import { posix } from "node:path";
import type { Format, FoundProblem } from "../format.ts";
import { type Note, Unusable } from "../imported.ts";
import { joinPath } from "../source.ts";
import { noteOf } from "./draft.ts";
import { readProblem } from "./problem.ts";
import { Tree } from "./tree.ts";

/** What a contest holds besides its problems and languages. */
const RECORDS = ["Team", "Submission", "Question"];

export const mooshakFormat: Format = {
  id: "mooshak",
  async find(source) {
    const tree = await Tree.of(source);
    const all = tree.ofKind("Problem");
    const tested = all.filter((folder) => tree.ofKind("Test", joinPath(folder, "tests")).length > 0);
    // A problem with no tests is only noted where there are others, because contests gather such drafts.
    const chosen = tested.length > 0 ? tested : all;
    const drafts = all.filter((folder) => !chosen.includes(folder)).map((folder) => posix.basename(folder));
    const notes: Note[] = [];
    if (drafts.length > 0) notes.push(noteOf((say) => say.drafts(drafts.join(", "))));
    if (RECORDS.some((kind) => tree.ofKind(kind).length > 0)) notes.push(noteOf((say) => say.records));
    const problems: FoundProblem[] = [
      ...chosen.map((from) => ({ from, read: () => readProblem(tree, from) })),
      ...tree.faults.map(({ from, note }) => ({ from, read: () => Promise.reject(new Unusable(note)) })),
    ];
    return { problems, notes };
  },
};
