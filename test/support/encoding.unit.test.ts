import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText, encodingOf } from "../../grader/support/encoding.ts";

const TEXTS = ["É par\n", "Não\n", 'print("Olá, João — 5 €")\n', `${"1 2 3\n".repeat(50_000)}média\n`];
const SAVED = [
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", true],
  ["windows-1252", false],
];

it.each(SAVED)("reads and names %s, with a BOM: %s", (encoding, addBOM) => {
  for (const text of TEXTS) {
    const bytes = iconv.encode(text.replaceAll("\n", "\r\n"), encoding, { addBOM });
    expect([encodingOf(bytes), decodeText(bytes) === text]).toEqual([encoding, true]);
  }
});

it.each([
  ["one digit as PowerShell saves it", iconv.encode("7\r\n", "utf-16le", { addBOM: true }), "7\n"],
  ["UTF-16 with no BOM", iconv.encode("def f(x): return x\n", "utf-16le"), "def f(x): return x\n"],
  ["a BOM and one stray byte", Buffer.concat([Buffer.from("\ufeffolá # "), Buffer.of(0xe7, 32, 97)]), "olá # \ufffd a"],
  ["UTF-8 that claims to be Latin-1", Buffer.from("# coding: latin-1\nolá"), "# coding: latin-1\nolá"],
  ["text that starts like a picture", Buffer.from("BM é"), "BM é"],
  ["an empty file", Buffer.alloc(0), ""],
])("reads %s", (_, bytes, text) => expect(decodeText(bytes)).toBe(text));
