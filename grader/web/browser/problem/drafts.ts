// The drafts that one problem's page may open, and the one that its editor holds.

import { currentDrafts, type Draft, MOST_REPLACED, supersedes, type TextFile } from "../../../service/drafts/draft.ts";
import { ask } from "../kit/api.ts";
import { serverNow } from "../kit/clock.ts";
import { apiPath } from "../kit/meta.ts";
import { localDrafts, post, statusOf } from "../kit/outbox.ts";
import { randomId, tabVault } from "../kit/vault.ts";

/** What the page says of its drafts. */
export interface Shelf {
  problem: string;
  /** Where what is typed here is kept. Null for practice. */
  assignment: string | null;
  /** No draft from elsewhere is offered. */
  isExam: boolean;
  stored: Draft[];
}

export class Drafts {
  /** It has the same files as the editor. There is none while the editor holds the starter, or a submission. */
  held: Draft | undefined;
  /** By id. They are held here too, since another page may clear them from the browser once the server has them. */
  private readonly written = new Map<string, Draft>();
  private stored: Draft[];

  constructor(private readonly shelf: Shelf) {
    this.stored = shelf.stored;
  }

  /** The latest first. */
  offered(language?: string): Draft[] {
    const { problem, assignment, isExam } = this.shelf;
    const all = [...this.stored, ...localDrafts(), ...this.written.values()].filter(
      (draft) => draft.problem === problem,
    );
    return currentDrafts(all).filter(
      (draft) => (language ?? draft.language) === draft.language && (!isExam || draft.assignment === assignment),
    );
  }

  /**
   * The draft that this tab was last typing in, or what has been typed on top of it, or else the latest. An assignment
   * prefers its own, and practice goes on from any.
   */
  toOpen(language: string): Draft | undefined {
    const offered = this.offered(language);
    const last = tabVault.read(this.memoryOf(language));
    const own = offered.filter((draft) => this.shelf.assignment === null || this.isFromHere(draft));
    return (
      own.find(({ id, replaces }) => id === last || replaces.some((one) => one.id === last)) ?? own[0] ?? offered[0]
    );
  }

  /** What another tab or computer has typed on top of the editor's text. */
  toFollow(language: string): Draft | undefined {
    const { held } = this;
    const isOwn = held && this.isFromHere(held);
    return this.offered(language).find((draft) =>
      isOwn ? supersedes(draft, held) : this.isFromHere(draft) && draft.editedAt > (held?.editedAt ?? ""),
    );
  }

  isFromHere({ assignment }: Draft): boolean {
    return assignment === this.shelf.assignment;
  }

  /** Makes it the one that this tab opens after a reload. */
  choose(draft: Draft): void {
    this.held = draft;
    tabVault.write(this.memoryOf(draft.language), draft.id);
  }

  write(language: string, files: TextFile[], submitted = false): void {
    const { problem, assignment } = this.shelf;
    const content = { problem, assignment, language, files, submitted, editedAt: new Date(serverNow()).toISOString() };
    const draft = { ...content, ...this.nextVersion() };
    this.written.set(draft.id, draft);
    post(draft);
    this.choose(draft);
  }

  /** Another assignment's draft is only copied, and stays where it is. */
  private nextVersion(): Pick<Draft, "id" | "revision" | "replaces"> {
    const { held } = this;
    if (!held || !this.isFromHere(held)) return { id: randomId(), revision: 1, replaces: [] };
    const { id, revision, replaces } = held;
    if (this.written.has(id)) return { id, revision: revision + 1, replaces };
    return { id: randomId(), revision: 1, replaces: [{ id, revision }, ...replaces].slice(0, MOST_REPLACED) };
  }

  get status(): ReturnType<typeof statusOf> | undefined {
    const { held } = this;
    const isStored = this.stored.some(({ id, revision }) => id === held?.id && revision === held.revision);
    return held && (isStored ? "saved" : statusOf(held));
  }

  /** Asks the server for what other computers have typed. */
  async fetch(): Promise<void> {
    const response = await ask("GET", apiPath(`/drafts?problem=${encodeURIComponent(this.shelf.problem)}`));
    this.stored = await response.json();
  }

  private memoryOf(language: string): string {
    return `editor ${JSON.stringify([this.shelf.problem, language])}`;
  }
}
