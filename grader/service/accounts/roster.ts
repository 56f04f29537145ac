import { type RosterRow, readRoster } from "../../classroom/intake/roster.ts";
import { accounts } from "../../messages/accounts.ts";
import { UsageError } from "../../messages/errors.ts";
import { Refusal, refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { inviteLink } from "./links.ts";
import { type Invitation, listAccounts } from "./manage.ts";
import { addUser, isUsername, usernameOf } from "./users.ts";

const refuse = refuser(accounts);

const MOST_STUDENTS = 5000;
const MOST_CHARACTERS = 200;

export interface RosterImport {
  added: Invitation[];
  updated: string[];
  unchanged: string[];
  /** Rows that name a member of staff, whose accounts a roster never touches. */
  skipped: string[];
}

type Student = RosterRow & { username: string };

/** Adds the students who are new, wholly or not at all. It removes nobody, and the links already sent still work. */
export async function importRoster(db: Db, filename: string, bytes: Buffer, url: string): Promise<RosterImport> {
  const students = studentsOf(filename, bytes);
  return db.transaction().execute(async (tx) => {
    const known = new Map((await listAccounts(tx)).map((account) => [account.username, account]));
    const done: RosterImport = { added: [], updated: [], unchanged: [], skipped: [] };
    for (const student of students) {
      const { username } = student;
      const before = known.get(username);
      const name = student.name ?? before?.name ?? username;
      const email = student.email ?? before?.email ?? null;
      if (!before) {
        const { id } = await addUser(tx, { username, name, email: student.email, role: "student" });
        done.added.push({ username, name, email, link: await inviteLink(tx, id, url) });
      } else if (before.role !== "student") done.skipped.push(username);
      else if (before.name === name && before.email === email) done.unchanged.push(username);
      else {
        await tx.updateTable("users").set({ name, email }).where("id", "=", before.id).execute();
        done.updated.push(username);
      }
    }
    return done;
  });
}

/** The number comes first, as in `juiz grade`, so that both give a student the same id. */
function studentsOf(filename: string, bytes: Buffer): Student[] {
  const rows = rowsOf(filename, bytes);
  if (rows.length > MOST_STUDENTS) throw refuse("too-large", (say) => say.longRoster(filename, MOST_STUDENTS));
  const lines = new Map<string, number>();
  return rows.map((row) => {
    const username = usernameOf(row.number ?? row.username ?? row.email ?? "");
    const place = `${filename}:${row.line}`;
    const earlier = lines.get(username);
    if (!isUsername(username)) throw refuse("invalid", (say) => say.rowWithoutId(place));
    if (earlier) throw refuse("invalid", (say) => say.rowAgain(place, username, earlier));
    if ([row.name, row.email].some((cell = "") => cell.length > MOST_CHARACTERS))
      throw refuse("invalid", (say) => say.longCell(place, MOST_CHARACTERS));
    lines.set(username, row.line);
    return { ...row, username };
  });
}

function rowsOf(filename: string, bytes: Buffer): RosterRow[] {
  try {
    return readRoster(filename, bytes);
  } catch (error) {
    throw error instanceof UsageError ? new Refusal("invalid", { en: error.in("en"), pt: error.in("pt") }) : error;
  }
}
