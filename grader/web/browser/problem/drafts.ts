// Drafts are in the browser, so they outlive a lost connection or session. They are encrypted with a key that only
// their author's pages carry, so the next user of a lab's computer cannot read them. WebCrypto would need HTTPS.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, bytesToUtf8, hexToBytes, managedNonce, utf8ToBytes } from "@noble/ciphers/utils.js";

const cipher = managedNonce(xchacha20poly1305);

export class Drafts {
  /** What the browser would not store lasts as long as the page. */
  readonly unsaved = new Map<string, string>();
  private readonly key: Uint8Array;

  constructor(
    key: string,
    private readonly prefix: string,
  ) {
    this.key = hexToBytes(key);
  }

  read(name: string): string | undefined {
    if (this.unsaved.has(name)) return this.unsaved.get(name);
    try {
      const stored = localStorage.getItem(`${this.prefix} ${name}`);
      return stored === null ? undefined : bytesToUtf8(cipher(this.key).decrypt(hexToBytes(stored)));
    } catch {
      return undefined;
    }
  }

  /** Whether it was stored. */
  write(name: string, text: string): boolean {
    try {
      localStorage.setItem(`${this.prefix} ${name}`, bytesToHex(cipher(this.key).encrypt(utf8ToBytes(text))));
      this.unsaved.delete(name);
      return true;
    } catch {
      this.unsaved.set(name, text);
      return false;
    }
  }
}
