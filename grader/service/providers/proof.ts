// Ties a sign-in to the browser that began it. The browser keeps a secret in a cookie, and the state and the nonce are
// hashes of that. So a stranger's request stores nothing here, and a token that leaks is of no use in another browser.

import { randomBytes } from "node:crypto";
import { sha256 } from "../../support/text.ts";

export interface Proof {
  secret: string;
  state: string;
  nonce: string;
}

export const newProof = (): Proof => proofOf(randomBytes(32).toString("base64url"));

export function proofOf(secret: string): Proof {
  return { secret, state: sha256(`state ${secret}`), nonce: sha256(`nonce ${secret}`) };
}
