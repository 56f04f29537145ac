// What a user has typed, kept in the browser. It is encrypted with a key that only their own pages carry, so the next user
// of a lab's computer cannot read it. WebCrypto would need HTTPS.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, bytesToUtf8, hexToBytes, managedNonce, randomBytes, utf8ToBytes } from "@noble/ciphers/utils.js";
import { meta } from "./meta.ts";

const cipher = managedNonce(xchacha20poly1305);

export const randomId = (): string => bytesToHex(randomBytes(16));

export class Vault {
  /** What the browser would not store lasts as long as the page. */
  private readonly unstored = new Map<string, string>();

  constructor(
    private readonly storage: "localStorage" | "sessionStorage",
    private readonly prefix = `juiz ${JSON.stringify(meta("user").content)}`,
    private readonly key = meta("vault-key").content,
  ) {}

  read(name: string): string | undefined {
    if (this.unstored.has(name)) return this.unstored.get(name);
    try {
      const stored = window[this.storage].getItem(`${this.prefix} ${name}`);
      return stored === null ? undefined : bytesToUtf8(cipher(hexToBytes(this.key)).decrypt(hexToBytes(stored)));
    } catch {
      return undefined;
    }
  }

  /** Whether it was stored. */
  write(name: string, text: string): boolean {
    try {
      const sealed = cipher(hexToBytes(this.key)).encrypt(utf8ToBytes(text));
      window[this.storage].setItem(`${this.prefix} ${name}`, bytesToHex(sealed));
      this.unstored.delete(name);
      return true;
    } catch {
      this.unstored.set(name, text);
      return false;
    }
  }

  isUnstored(name: string): boolean {
    return this.unstored.has(name);
  }

  remove(name: string): void {
    this.unstored.delete(name);
    try {
      window[this.storage].removeItem(`${this.prefix} ${name}`);
    } catch {
      // A browser that refuses storage has nothing to remove.
    }
  }

  names(): string[] {
    const start = `${this.prefix} `;
    try {
      const stored = Object.keys(window[this.storage]).filter((name) => name.startsWith(start));
      return [...new Set([...stored.map((name) => name.slice(start.length)), ...this.unstored.keys()])];
    } catch {
      return [...this.unstored.keys()];
    }
  }
}

/** It lasts through a reload, and no other tab sees it. */
export const tabVault = new Vault("sessionStorage");
