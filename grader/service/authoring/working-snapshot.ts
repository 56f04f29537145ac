// A working copy as a version that a worker can be given. An instructor is not the server's administrator, so it is
// fenced in here: it imports nothing from outside itself, and defines no language.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { IMPORT_FENCE } from "../../languages/sources.ts";
import { LANGUAGES_FILE } from "../../problem/language-settings.ts";
import { ProblemError } from "../../problem/problem.ts";
import { entriesOf, textOf } from "../../problem/yaml/node.ts";
import { parseYaml } from "../../problem/yaml/parse.ts";
import { decodeText } from "../../support/encoding.ts";
import type { Scope } from "../courses/course.ts";
import type { Snapshot } from "../problems/snapshot.ts";
import { snapshotOf } from "../problems/snapshot.ts";
import { Refusal } from "../refusal.ts";
import type { Service } from "../service.ts";
import { refuseAuthor, workingContents } from "./working-copy.ts";

/** Beside the problem it has the server's own languages.yaml, if there is one. */
export async function workingSnapshot({ db, options }: Service, scope: Scope, id: string): Promise<Snapshot> {
  const own = [...(await workingContents(db, scope, id))].map(([path, data]): [string, Buffer] => [
    `${id}/${path}`,
    data,
  ]);
  const settings = options.problems === undefined ? undefined : join(options.problems, LANGUAGES_FILE);
  const beside: [string, Buffer][] =
    settings && existsSync(settings) ? [[LANGUAGES_FILE, await readFile(settings)]] : [];
  return snapshotOf(id, new Map([[IMPORT_FENCE, Buffer.from("\n")], ...beside, ...own]));
}

/** A language's commands, and the folders that it may read, would open the server's disk to the problem. Flags do not. */
export function refuseOwnLanguages({ problem, files }: Snapshot): void {
  const own = [...files].find(([path]) => path.toLowerCase() === `${problem}/${LANGUAGES_FILE}`.toLowerCase())?.[1];
  const keys = own ? settingKeys(decodeText(own)) : [];
  const refused = keys.find((key) => key !== "flags");
  if (refused !== undefined) throw refuseAuthor("forbidden", (say) => say.ownLanguage(refused));
}

function settingKeys(text: string): string[] {
  try {
    return entriesOf(parseYaml(LANGUAGES_FILE, text)).flatMap(([, settings]) =>
      entriesOf(settings).map(([key]) => textOf(key)),
    );
  } catch (error) {
    throw error instanceof ProblemError ? new Refusal("invalid", { en: error.message, pt: error.message }) : error;
  }
}
