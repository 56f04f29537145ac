// Adds items to a YAML list by inserting bytes, so that every byte already in the file stays as it is.
import iconv from "iconv-lite";
import { isMap, isSeq, type ParsedNode, parseDocument, type YAMLSeq } from "yaml";
import { encodingOf } from "../../support/encoding.ts";
import { blockMap, escaped, type Field, flowMap } from "./case-writer.ts";

type Insertion = [offset: number, text: string];
type List = YAMLSeq.Parsed<ParsedNode>;

export function appendItems(bytes: Buffer, items: Field[][]): Buffer {
  const encoding = encodingOf(bytes);
  const raw = iconv.decode(bytes, encoding, { stripBOM: false });
  const marks = /^\ufeff*/.exec(raw)?.[0].length ?? 0;
  const lineEnd = /\r*\n|\r/.exec(raw)?.[0] ?? "\n";
  const encode = (text: string): Buffer => iconv.encode(text, encoding);
  const lacking = (character: string): string =>
    iconv.decode(encode(character), encoding) === character ? character : escaped(character, /./gsu);
  const parts: Buffer[] = [];
  let copied = 0;
  // A lone carriage return becomes a line end of the same length, so that offsets still hold.
  for (const [offset, text] of insertions(raw.slice(marks).replace(/\r(?!\n)/g, "\n"), items)) {
    const at = encode(raw.slice(0, marks + offset)).length;
    parts.push(bytes.subarray(copied, at), encode(text.replace(/\P{ASCII}/gu, lacking).replaceAll("\n", lineEnd)));
    copied = at;
  }
  return Buffer.concat([...parts, bytes.subarray(copied)]);
}

function insertions(text: string, items: Field[][]): Insertion[] {
  const { contents } = parseDocument(text, { uniqueKeys: false });
  const list = isSeq(contents) ? (contents as List) : undefined;
  return list?.flow ? intoFlowList(text, list, items) : [afterBlockList(text, list, items)];
}

function afterBlockList(text: string, list: List | undefined, items: Field[][]): Insertion {
  const end = /^\.\.\.(?=\s|$)/m.exec(text)?.index ?? text.length;
  const head = text.slice(0, end).replaceAll("\r", "");
  const indent = list ? indentAt(text, list.range[0]) : "";
  const last = list?.items.at(-1);
  const isOneLine = isMap(last) && last.flow === true;
  const isSpaced =
    list && list.items.length > 1 ? new RegExp(`\n\n(${indent}#.*\n)*${indent}-`).test(head) : !isOneLine;
  const written = items.map((fields) =>
    (isOneLine ? [flowMap(fields)] : blockMap(fields))
      .map((line, index) => `${indent}${index === 0 ? "-" : " "} ${line}\n`)
      .join(""),
  );
  // A blank line keeps the items apart if the file does that, but not after `|+`, where it would become part of the
  // last text.
  const needsGap = isSpaced && list && !head.endsWith("\n\n") && !/[|>]\d?\+/.test(text.slice(last?.range[0]));
  const lead = (head === "" || head.endsWith("\n") ? "" : "\n") + (needsGap ? "\n" : "");
  return [end, lead + written.join(isSpaced ? "\n" : "")];
}

function intoFlowList(text: string, list: List, items: Field[][]): Insertion[] {
  const close = list.range[1] - 1;
  const last = list.items.at(-1);
  const hasComma = last && text.slice(last.range[1], close).replace(/#.*/g, "").includes(",");
  const indent = (last && indentAt(text, last.range[0])) || "  ";
  const lines = items.map((fields) => indent + flowMap(fields)).join(",\n") + (hasComma ? "," : "");
  const lineStart = text.lastIndexOf("\n", close) + 1;
  const closesAlone = text.slice(lineStart, close).trim() === "";
  const comma: Insertion[] = last && !hasComma ? [[last.range[1], ","]] : [];
  return [...comma, closesAlone ? [lineStart, `${lines}\n`] : [close, `\n${lines}\n`]];
}

function indentAt(text: string, offset: number): string {
  return /^ */.exec(text.slice(text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
}
