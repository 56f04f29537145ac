import type { Language } from "../languages/language.ts";
import { providedFor } from "../languages/provided.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import type { Problem, ProvidedFile } from "../problem/problem.ts";
import { decodeText } from "../support/encoding.ts";
import { clip } from "../values/literal.ts";
import type { Block } from "./blocks.ts";

const CODE_LINES = 400;
const DATA_LINES = 10;
const LINE_ROOM = 200;
const TEXT_BYTES = 2 ** 16;

/** The files that a student of this language is given, each with its start and a way to download it whole. */
export function providedBlocks(problem: Problem, language: Language, say: Catalogue): Block[] {
  const { code, data } = providedFor(problem, language);
  const blocks = [
    ...code.flatMap(({ name, text }) => fileBlocks({ name, bytes: Buffer.from(text) }, CODE_LINES, say)),
    ...data.flatMap((file) => fileBlocks(file, DATA_LINES, say)),
  ];
  if (blocks.length === 0) return [];
  return [{ kind: "heading", text: say.given.files }, { kind: "text", text: say.given.filesHow }, ...blocks];
}

function fileBlocks({ name, bytes }: ProvidedFile, mostLines: number, { given, unit }: Catalogue): Block[] {
  const download = {
    name: name.slice(name.lastIndexOf("/") + 1),
    label: given.download,
    base64: bytes.toString("base64"),
  };
  const text = decodeText(bytes.subarray(0, TEXT_BYTES));
  if (text.includes("\0"))
    return [{ kind: "text", text: `${name}: ${given.binary(unit.bytes(bytes.length))}`, download }];
  const lines = text.trimEnd().split("\n");
  const isCut = lines.length > mostLines || bytes.length > TEXT_BYTES;
  const shown = lines.slice(0, mostLines).map((line) => clip(line, LINE_ROOM));
  return [
    { kind: "text", text: `${name}:`, download },
    { kind: "code", lines: isCut ? [...shown, "⋮"] : shown },
  ];
}
