// A draft, as both the server and the browser hold it.
//
// Each page writes a draft of its own, and never another's, so no two writers can clash. A draft names those that it was
// typed on top of, and they give way to it unless they have been edited since. Two that were typed apart are both kept.

export interface TextFile {
  filename: string;
  source: string;
}

export interface DraftVersion {
  /** The page that writes it makes this up. */
  id: string;
  /** It goes up with each edit. */
  revision: number;
}

export interface Draft extends DraftVersion {
  problem: string;
  /** Null for practice. */
  assignment: string | null;
  language: string;
  files: TextFile[];
  /** It was submitted just as it is. */
  submitted: boolean;
  editedAt: string;
  /** The drafts that it was typed on top of, the nearest first. */
  replaces: DraftVersion[];
}

export const MOST_REPLACED = 20;

/** Whether `later` has all that `earlier` had, as a later revision of it or as a draft that was typed on top of it. */
export function supersedes(later: DraftVersion & Pick<Draft, "replaces">, earlier: DraftVersion): boolean {
  if (later.id === earlier.id) return later.revision > earlier.revision;
  return later.replaces.some(({ id, revision }) => id === earlier.id && revision >= earlier.revision);
}

/** Those that no other supersedes, each once, the latest first. */
export function currentDrafts(drafts: Draft[]): Draft[] {
  const standing = drafts.filter((draft) => !drafts.some((other) => supersedes(other, draft)));
  const distinct = new Map(standing.map((draft) => [draft.id, draft]));
  return [...distinct.values()].sort((one, other) => Date.parse(other.editedAt) - Date.parse(one.editedAt));
}
