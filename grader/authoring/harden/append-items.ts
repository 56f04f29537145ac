// Adds items to a YAML list, in the layout that the file has.

import { isMap, isSeq, type ParsedNode, parseDocument, type YAMLSeq } from "yaml";
import { type Insertion, indentAt, spliced } from "../edit/splice.ts";
import { blockMap, type Field, flowMap } from "./case-writer.ts";

type List = YAMLSeq.Parsed<ParsedNode>;

export function appendItems(bytes: Buffer, items: Field[][]): Buffer {
  return spliced(bytes, (text) => insertions(text, items));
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
