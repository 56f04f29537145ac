import { crc32 } from "node:zlib";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { patched, withRecord, zipOf } from "../../support/zips.ts";
import { take, YARDS } from "./support.ts";

const work = () => zipOf({ "courtyards.py": { content: YARDS, compress: false } });
const nested = async (depth) => (depth === 1 ? work() : zipOf({ "in.zip": await nested(depth - 1) }));

it("reads through a student's zips, after the intake too", async () => {
  const { graded, files } = await take(await zipOf({ "ana.zip": await nested(3), "rui/w.zip": await work() }));
  expect(graded).toEqual([
    "ana courtyards ana.zip/in.zip/in.zip/courtyards.py",
    "rui courtyards rui/w.zip/courtyards.py",
  ]);
  for (const file of files) expect(String(await file.read())).toBe(YARDS);
});

it.each([
  ["damaged", async () => (await work()).subarray(0, 60)],
  ["damaged", async () => patched(await work(), "return 0", "return 1")],
  ["password", async () => withRecord(await zipOf({ "courtyards.py": YARDS }), (record) => record.writeUInt16LE(1, 8))],
  ["method", async () => withRecord(await work(), (record) => record.writeUInt16LE(14, 10))],
  ["250 MB", async () => withRecord(await zipOf({ a: "a" }), (record) => record.writeUInt32LE(2 ** 30, 24))],
  ["3 zips", () => nested(4)],
  ["leads out", async () => patched(await zipOf({ "zz/courtyards.py": YARDS }), "zz/", "../")],
  ["link", () => zipOf({ "courtyards.py": { content: "elsewhere", mode: 0o120777 } })],
  ["no work", () => zipOf({ ".DS_Store": "" })],
])("lists a student's bad zip (%s) and goes on", async (why, make) => {
  const { ids, graded, unmatched } = await take({ "ana/w.zip": await make(), "rui/courtyards.py": YARDS });
  expect([ids, graded]).toEqual([["ana", "rui"], ["rui courtyards rui/courtyards.py"]]);
  expect(unmatched).toMatchObject([{ student: "ana", why: expect.stringContaining(why) }]);
});

it("lists other archives, and paths that leave the class's zip", async () => {
  const zip = patched(await zipOf({ "zz/courtyards.py": YARDS, "ana.rar": "Rar!" }), "zz/", "../");
  const { ids, whys } = await take(zip);
  expect(ids).toEqual(["ana"]);
  expect(whys).toEqual({
    "../courtyards.py": "its path leads out of the archive",
    "ana.rar": expect.stringContaining("only zip"),
  });
});

it("refuses a class's zip that is past a limit", async () => {
  const zip = withRecord(await zipOf({ "a/a.py": "a" }), (record) => record.writeUInt32LE(2 ** 32 - 2, 24));
  await expect(take(zip)).rejects.toThrow(/download.zip was refused: .*2048 MB/);
});

it("does not blame a student for damage to the class's zip", async () => {
  const stored = (content) => ({ content, compress: false });
  const zip = await zipOf({ "a/courtyards.py": stored(YARDS), "a/x.py": `${YARDS}#`, "b/w.zip": stored(await work()) });
  const { files, graded } = await take(patched(zip, "return 0", "return 1"));
  expect(graded).toEqual(["a courtyards a/courtyards.py", "b accessible-stones b/w.zip", "b courtyards b/w.zip"]);
  for (const file of files) await expect(file.read()).rejects.toThrow("checksum");
});

it("reads only the start of a huge file", async () => {
  const { files } = await take(await zipOf({ "a/courtyards.py": "#".repeat(3e6), "b/courtyards.py": YARDS }));
  expect((await files[0].read()).length).toBeLessThan(1e6);
  expect(String(await files[1].read())).toBe(YARDS);
});

it.each([
  ["Conceição", "cp850"],
  ["Úrsula Simões", "cp850"],
  ["José Müller", "cp437"],
  ["João André", "windows-1252"],
  ["Inês", "utf-8"],
])("reads %s in unflagged %s", async (name, encoding) => {
  const bytes = iconv.encode(name, encoding);
  const blank = "z".repeat(bytes.length);
  const zip = patched(await zipOf({ [`${blank}/courtyards.py`]: YARDS, [`${name}/a.txt`]: "" }), blank, bytes);
  expect((await take(withRecord(zip, (record) => record.writeUInt16LE(0, 8)))).ids).toEqual([name]);
});

it("prefers the Unicode path field", async () => {
  const [plain, full] = ["L/courtyards.py", Buffer.from("Ł/courtyards.py")];
  const field = Buffer.concat([Buffer.from([0x75, 0x70, full.length + 5, 0, 1, 0, 0, 0, 0]), full]);
  field.writeUInt32LE(crc32(plain), 5);
  // The field takes the place of a comment of its size.
  const zip = withRecord(
    await zipOf({ [plain]: { content: YARDS, fileComment: "c".repeat(field.length) } }),
    (record) => {
      const extra = record.readUInt16LE(30);
      field.copy(record, 46 + plain.length + extra);
      record.writeUInt16LE(extra + field.length, 30);
      record.writeUInt16LE(0, 32);
    },
  );
  expect((await take(zip)).ids).toEqual(["Ł"]);
});
