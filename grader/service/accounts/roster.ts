import { type RosterRow, readRoster } from "../../classroom/intake/roster.ts";
import { accounts } from "../../messages/accounts.ts";
import { enrol, mayEnrolAsStudent } from "../courses/members.ts";
import { sectionSpeller } from "../courses/people.ts";
import type { Actor } from "../courses/permissions.ts";
import { mayManageAccount } from "../courses/permissions.ts";
import { refuser, refusingBadFile } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Account } from "./accounts.ts";
import { listAccounts } from "./accounts.ts";
import { inviteLink } from "./links.ts";
import { addMember, type Invitation, linkMaker } from "./manage.ts";
import type { User } from "./users.ts";
import { findUser, isUsername, usernameOf } from "./users.ts";

const refuse = refuser(accounts);

const MOST_STUDENTS = 5000;
const MOST_CHARACTERS = 200;

export interface RosterImport {
  added: Invitation[];
  /** They had an account already, and sign in as before. */
  enrolled: string[];
  updated: string[];
  unchanged: string[];
  /** Rows that name a member of staff, whose accounts a roster never touches. */
  skipped: string[];
}

type Student = RosterRow & { username: string };

/** Adds the students who are new, wholly or not at all. It removes nobody, and the links already sent still work. */
export async function importRoster(
  db: Db,
  actor: Actor,
  filename: string,
  bytes: Buffer,
  url: string,
): Promise<RosterImport> {
  const students = rosterStudents(filename, bytes);
  return db.transaction().execute(async (tx) => {
    const members = new Map((await listAccounts(tx, actor)).map((account) => [account.username, account]));
    const spelt = await sectionSpeller(tx, actor);
    const done: RosterImport = { added: [], enrolled: [], updated: [], unchanged: [], skipped: [] };
    for (const row of students) {
      const student = { ...row, sections: row.sections && spelt(row.sections) };
      const member = members.get(student.username);
      const user = member ? undefined : await findUser(tx, student.username);
      if (member) done[await update(tx, actor, member, student)].push(student.username);
      else if (user) done[await enrolKnown(tx, actor, user, student)].push(student.username);
      else done.added.push(await add(tx, actor, student, url));
    }
    return done;
  });
}

async function add(tx: Db, actor: Actor, student: Student, url: string): Promise<Invitation> {
  const { username, name = username, email, sections } = student;
  const { id } = await addMember(tx, actor, { username, name, email, sections, role: "student" });
  return { username, name, email: email ?? null, link: await inviteLink(tx, id, linkMaker(actor, url)) };
}

async function enrolKnown(tx: Db, actor: Actor, user: User, { sections }: Student): Promise<"enrolled" | "skipped"> {
  if (user.admin || !(await mayEnrolAsStudent(tx, actor, user))) return "skipped";
  await enrol(tx, actor, user.id, { role: "student", sections });
  return "enrolled";
}

/** The name and the email of someone who is in another course too are left alone, unless an administrator imports. */
async function update(
  tx: Db,
  actor: Actor,
  before: Account,
  student: Student,
): Promise<"updated" | "unchanged" | "skipped"> {
  if (before.role !== "student") return "skipped";
  const { name = before.name, email = before.email, sections = before.sections } = student;
  const isRenamed = (name !== before.name || email !== before.email) && mayManageAccount(actor, before);
  const isMoved = JSON.stringify(sections) !== JSON.stringify(before.sections);
  if (isRenamed) await tx.updateTable("users").set({ name, email }).where("id", "=", before.id).execute();
  if (isMoved) await enrol(tx, actor, before.id, { role: "student", sections });
  return isRenamed || isMoved ? "updated" : "unchanged";
}

/** The number comes first, as in `juiz grade`, so that both give a student the same id. */
export function rosterStudents(filename: string, bytes: Buffer): Student[] {
  const rows = refusingBadFile(() => readRoster(filename, bytes));
  if (rows.length > MOST_STUDENTS) throw refuse("too-large", (say) => say.longRoster(filename, MOST_STUDENTS));
  const lines = new Map<string, number>();
  return rows.map((row) => {
    const username = usernameOf(row.number ?? row.username ?? row.email ?? "");
    const place = `${filename}:${row.line}`;
    const earlier = lines.get(username);
    if (!isUsername(username)) throw refuse("invalid", (say) => say.rowWithoutId(place));
    if (earlier) throw refuse("invalid", (say) => say.rowAgain(place, username, earlier));
    if ([row.name, row.email, row.team, ...(row.sections ?? [])].some((cell = "") => cell.length > MOST_CHARACTERS))
      throw refuse("invalid", (say) => say.longCell(place, MOST_CHARACTERS));
    lines.set(username, row.line);
    return { ...row, username };
  });
}
