import { randomBytes, randomUUID } from "node:crypto";
import { DAY } from "../../classroom/grades/clock.ts";
import { sha256 } from "../../support/text.ts";
import { refuse } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { fromNow, now, type Tables } from "../storage/tables.ts";
import { USER_COLUMNS, type User } from "./users.ts";

export type TokenKind = Tables["tokens"]["kind"];

const LIFETIME_MS = { session: 7 * DAY, invite: 30 * DAY, setup: DAY, registration: 7 * DAY, api: undefined };

/** The secret is given only here: the database keeps its hash. */
export async function issueToken(
  db: Db,
  kind: TokenKind,
  userId: string | null,
  label = "",
): Promise<{ id: string; token: string }> {
  const { row, token } = newToken(kind, userId, label);
  await db.insertInto("tokens").values(row).execute();
  return { id: row.id, token };
}

export function newToken(kind: TokenKind, userId: string | null, label = ""): { row: Tables["tokens"]; token: string } {
  const token = `juiz_${randomBytes(32).toString("base64url")}`;
  const lifetime = LIFETIME_MS[kind];
  const expiresAt = lifetime === undefined ? null : fromNow(lifetime);
  return { row: { id: randomUUID(), hash: sha256(token), kind, userId, label, createdAt: now(), expiresAt }, token };
}

export async function holderOfToken(
  db: Db,
  kind: TokenKind,
  token: string,
): Promise<{ user: User; tokenId: string } | undefined> {
  const found = await db
    .selectFrom("tokens")
    .innerJoin("users", "users.id", "tokens.userId")
    .select([...USER_COLUMNS, "tokens.id as tokenId"])
    .where((row) => row.and({ hash: sha256(token), kind, disabled: 0 }))
    .where((row) => row.or([row("expiresAt", "is", null), row("expiresAt", ">", now())]))
    .executeTakeFirst();
  if (!found) return undefined;
  const { tokenId, ...user } = found;
  return { user, tokenId };
}

/** Gives it a whole lifetime again, so that one from a week ago does not end in the middle of an exam. */
export async function renewSession(db: Db, id: string): Promise<void> {
  await db
    .updateTable("tokens")
    .set({ expiresAt: fromNow(LIFETIME_MS.session) })
    .where("id", "=", id)
    .execute();
}

export async function isUnspent(db: Db, kind: "setup" | "registration", token: string): Promise<boolean> {
  const found = db
    .selectFrom("tokens")
    .select("id")
    .where((row) => row.and({ hash: sha256(token), kind }));
  return (await found.where("expiresAt", ">", now()).executeTakeFirst()) !== undefined;
}

/** Uses up a one-time link, and gives its label. */
export async function spendToken(tx: Db, kind: "invite" | "setup" | "registration", token: string): Promise<string> {
  const spent = await tx
    .deleteFrom("tokens")
    .where((row) => row.and({ hash: sha256(token), kind }))
    .where("expiresAt", ">", now())
    .returning("label")
    .executeTakeFirst();
  if (!spent) throw refuse("forbidden", (say) => say.spentLink);
  return spent.label;
}

export async function revokeToken(db: Db, token: string): Promise<void> {
  await db.deleteFrom("tokens").where("hash", "=", sha256(token)).execute();
}

export async function revokeAll(db: Db, userId: string, kinds: TokenKind[]): Promise<void> {
  await db.deleteFrom("tokens").where("userId", "=", userId).where("kind", "in", kinds).execute();
}
