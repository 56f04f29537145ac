// Takes over the drafts that an older Juiz left in this browser, as one text for each problem and language.

import type { TextFile } from "../../../service/drafts/draft.ts";
import { serverNow } from "../kit/clock.ts";
import { meta } from "../kit/meta.ts";
import { post } from "../kit/outbox.ts";
import { randomId, Vault } from "../kit/vault.ts";
import type { Shelf } from "./drafts.ts";

/** The name and the key under which it kept this page's. */
export interface Legacy {
  name: string;
  key: string;
}

/** Such a draft has no date, so it is put before all that the server has. `usualNames` has a file's name by language. */
export function takeOverDrafts({ name, key }: Legacy, shelf: Shelf, usualNames: Map<string, string>): void {
  // That Juiz had only the course which is now `default`.
  if (meta("course-path").content) return;
  const { problem, assignment, stored } = shelf;
  const vault = new Vault("localStorage", `draft ${meta("user").content} ${name}`, key);
  const editedAt = new Date(Math.min(serverNow(), ...stored.map((one) => Date.parse(one.editedAt) - 1))).toISOString();
  for (const [language, usualName] of usualNames) {
    const text = vault.read(language);
    if (text === undefined) continue;
    const content = { files: filesOf(text, usualName), submitted: text === vault.read(`${language} sent`), editedAt };
    if (post({ id: randomId(), revision: 1, replaces: [], problem, assignment, language, ...content }))
      for (const part of ["", " sent", " file"]) vault.remove(language + part);
  }
}

/** Several files were a NUL and then JSON. */
function filesOf(text: string, usualName: string): TextFile[] {
  return text.startsWith("\0[") ? JSON.parse(text.slice(1)) : [{ filename: usualName, source: text }];
}
