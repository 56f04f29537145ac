import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { refuse } from "../refusal.ts";

export const SHORTEST_PASSWORD = 8;

/** 32 MB for each hash, so that a whole lab can sign in at once. A stored hash names its own cost. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

export async function hashPassword(password: string): Promise<string> {
  if ([...password].length < SHORTEST_PASSWORD) throw refuse("invalid", (say) => say.shortPassword(SHORTEST_PASSWORD));
  const salt = randomBytes(16).toString("base64url");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
}

/** With no hash it takes just as long, so the time does not tell who has an account. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", stored = ""] = hash?.split("$") ?? [];
  const key = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  const wanted = Buffer.from(stored, "base64url");
  return wanted.length === KEY_BYTES && timingSafeEqual(key, wanted);
}

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const options = { ...cost, maxmem: 256 * cost.N * cost.r };
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}
