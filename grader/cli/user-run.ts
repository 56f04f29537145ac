import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { inviteLink } from "../service/accounts/links.ts";
import { addMember } from "../service/accounts/manage.ts";
import { issueToken } from "../service/accounts/tokens.ts";
import { findUser } from "../service/accounts/users.ts";
import { logChange } from "../service/changes/log-change.ts";
import { findCourse, refuseDepartment } from "../service/courses/course.ts";
import { Refusal } from "../service/refusal.ts";
import { type Db, existingFile, openDatabase, type Storage } from "../service/storage/database.ts";
import type { Role } from "../service/storage/tables.ts";
import { escapeControls } from "../support/text.ts";
import { print, printJson } from "./output.ts";

export interface UserOptions extends Storage {
  url: string;
  json?: boolean;
}

export interface AddOptions extends UserOptions {
  role: Role;
  course: string;
}

export async function runAdd(name: string, options: AddOptions, lang: Lang): Promise<void> {
  const added = await inTransaction(options, lang, async (tx) => {
    const { role } = options;
    const course = await findCourse(tx, options.course);
    if (!course) throw refuseDepartment("invalid", (say) => say.noCourse(options.course));
    const { id, username } = await addMember(tx, { course }, { username: name, role });
    const { token } = await issueToken(tx, "api", id, "juiz user add");
    return { username, role, token, link: await inviteLink(tx, id, { url: options.url, isAdmin: true }) };
  });
  const say = serving[lang];
  if (options.json) printJson(added);
  else print(escapeControls(`${say.link(added.username, added.link)}\n${say.token(added.token)}`));
}

/** Whoever can write the data folder is trusted, so this also enables an account that was disabled. */
export async function runLink(name: string, options: UserOptions, lang: Lang): Promise<void> {
  if (options.database === undefined) existingFile(options.data);
  const made = await inTransaction(options, lang, async (tx) => {
    const user = await findUser(tx, name);
    if (!user) throw new UsageError(serving[lang].noUser(name));
    await tx.updateTable("users").set({ disabled: 0 }).where("id", "=", user.id).execute();
    await logChange(tx, {}, "link-made", { subjects: [user.id] });
    return { username: user.username, link: await inviteLink(tx, user.id, { url: options.url, isAdmin: true }) };
  });
  if (options.json) printJson(made);
  else print(escapeControls(serving[lang].link(made.username, made.link)));
}

async function inTransaction<Answer>(storage: Storage, lang: Lang, task: (tx: Db) => Promise<Answer>): Promise<Answer> {
  const db = await openDatabase(storage);
  try {
    return await db.transaction().execute(task);
  } catch (error) {
    throw error instanceof Refusal ? new UsageError(error.words[lang]) : error;
  } finally {
    await db.destroy();
  }
}
