// The keys with which Juiz signs what it sends to a platform.

import { createPrivateKey, createPublicKey, generateKeyPair, randomUUID } from "node:crypto";
import { promisify } from "node:util";
import { type JWTPayload, SignJWT } from "jose";
import { logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import { refuseSignIn } from "../providers/provider.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import { now } from "../storage/tables.ts";

export const ALGORITHM = "RS256";

export interface PublicKey {
  id: string;
  createdAt: string;
  signs: boolean;
  /** In PEM, for a platform that cannot fetch the key set. */
  text: string;
}

/** The one that signs comes first. The first key is made when it is first needed. */
async function storedKeys(db: Db): Promise<Tables["signingKeys"][]> {
  const rows = await db.selectFrom("signingKeys").selectAll().orderBy("id").execute();
  if (rows.length > 0)
    return rows.sort((one, other) => Date.parse(other.chosenAt ?? "0") - Date.parse(one.chosenAt ?? "0"));
  // It has a fixed id, so that two servers which make it at once agree on one.
  await insertKey(db, "first", now());
  return storedKeys(db);
}

async function insertKey(db: Db, id: string, chosenAt: string | null): Promise<void> {
  const pair = await promisify(generateKeyPair)("rsa", { modulusLength: 2048 });
  const privateKey = String(pair.privateKey.export({ type: "pkcs8", format: "pem" }));
  await db
    .insertInto("signingKeys")
    .values({ id, privateKey, createdAt: now(), chosenAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function publicKeys(db: Db): Promise<PublicKey[]> {
  return (await storedKeys(db)).map(({ id, createdAt, privateKey }, index) => ({
    ...{ id, createdAt, signs: index === 0 },
    text: String(createPublicKey(privateKey).export({ type: "spki", format: "pem" })),
  }));
}

export async function keySet(db: Db): Promise<{ keys: object[] }> {
  const keys = (await publicKeys(db)).map(({ id, text }) => ({
    ...createPublicKey(text).export({ format: "jwk" }),
    ...{ kid: id, alg: ALGORITHM, use: "sig" },
  }));
  return { keys };
}

export async function signed(db: Db, claims: JWTPayload): Promise<string> {
  const [{ id, privateKey }] = (await storedKeys(db)) as [Tables["signingKeys"]];
  return new SignJWT(claims)
    .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid: id })
    .setIssuedAt()
    .setExpirationTime("5m")
    .setJti(randomUUID())
    .sign(createPrivateKey(privateKey));
}

/** It is published at once, and signs only when it is chosen, so that platforms can be given it first. */
export async function addKey(db: Db, { user }: Actor, id: string): Promise<void> {
  await storedKeys(db);
  await insertKey(db, id, null);
  await logChange(db, { user }, "keys-changed");
}

export async function chooseKey(db: Db, { user }: Actor, id: string): Promise<void> {
  const own = db.updateTable("signingKeys").set({ chosenAt: now() }).where("id", "=", id);
  if (!(await own.returning("id").executeTakeFirst())) throw notFound();
  await logChange(db, { user }, "keys-changed");
}

export async function deleteKey(db: Db, { user }: Actor, id: string): Promise<void> {
  const key = (await publicKeys(db)).find((one) => one.id === id);
  if (!key) throw notFound();
  if (key.signs) throw refuseSignIn("conflict", (say) => say.keySigns);
  await db.deleteFrom("signingKeys").where("id", "=", id).execute();
  await logChange(db, { user }, "keys-changed");
}
