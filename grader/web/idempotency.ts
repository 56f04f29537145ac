// Makes a request that is sent twice, under one Idempotency-Key, create one thing.
//
// The key becomes the first half of the new row's id, and the body the second. So the row itself is the record that the
// request was carried out, and no crash can leave one without the other.

import { refuse } from "../service/refusal.ts";
import { sha256 } from "../support/text.ts";
import type { ApiRoute, Call, Needs } from "./route.ts";

export const KEY_HEADER = "Idempotency-Key";
const LONGEST_KEY = 200;
/** The length of an id's first half, with its dashes. */
const KEY_PART = 19;

export async function handleOnce(route: ApiRoute, call: Call<Needs>): Promise<unknown> {
  const { creates } = route;
  const key = call.context.req.header(KEY_HEADER);
  if (!creates || key === undefined) return route.handle(call);
  if (key === "" || key.length > LONGEST_KEY) throw refuse("invalid", (say) => say.badKey);
  const keyed = { ...call, newId: idFor(key, call) };
  if (await isCreated(creates.table, keyed)) return creates.again(keyed);
  try {
    return await route.handle(keyed);
  } catch (error) {
    // Its twin may have got in first, and taken the id or the last attempt.
    if (await isCreated(creates.table, keyed)) return creates.again(keyed);
    throw error;
  }
}

/** It has the shape of a UUID, as every other id does. */
function idFor(key: string, { visitor, context, body }: Call<Needs>): string {
  const scope = JSON.stringify([visitor?.user.id, context.req.path, key]);
  const digits = sha256(scope).slice(0, 16) + sha256(scope + JSON.stringify(body)).slice(0, 16);
  return digits.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

async function isCreated(
  table: NonNullable<ApiRoute["creates"]>["table"],
  { service, newId }: Call<Needs>,
): Promise<boolean> {
  const ofKey = newId.slice(0, KEY_PART);
  const rows = await service.db
    .selectFrom(table)
    .select("id")
    .where("id", ">", ofKey)
    .where("id", "<", `${ofKey}~`)
    .execute();
  if (rows.some(({ id }) => id === newId)) return true;
  if (rows.length > 0) throw refuse("conflict", (say) => say.reusedKey);
  return false;
}
