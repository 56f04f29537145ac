// Mooshak's Content.xml: an element for each folder, named by the last part of its dotted xml:id.
import { SaxesParser } from "saxes";
import { mooshak } from "../../messages/mooshak.ts";
import { Unusable } from "../imported.ts";
import type { Attributes } from "./tcl.ts";

export interface Entry {
  /** Mooshak's class, such as `Problem`. */
  kind: string;
  /** The folder's path from that of Content.xml. */
  path: string;
  attributes: Attributes;
}

const NAMESPACE = "http://www.ncc.up.pt/mooshak/";
const MAX_DEPTH = 20;

/** Lists the folders in a Content.xml. The parser reads no DTD, so it neither fetches nor expands an entity. */
export function parseContent(text: string, file: string): Entry[] {
  const parser = new SaxesParser();
  const entries: Entry[] = [];
  const open: { id: string; path: string }[] = [];
  parser.on("opentag", ({ name: kind, attributes }) => {
    if (open.length === MAX_DEPTH) parser.fail(`more than ${MAX_DEPTH} levels.`);
    const parent = open.at(-1);
    const id =
      attributes["xml:id"] ?? (parent ? `${kind.toLowerCase()}${kind.endsWith("s") ? "" : entries.length}` : "");
    const name = parent && id.startsWith(`${parent.id}.`) ? id.slice(parent.id.length + 1) : id;
    if (parent && /^\.*$|[/\\]/.test(name)) parser.fail(`the xml:id "${id}" names no folder.`);
    const path = parent ? [parent.path, name].filter(Boolean).join("/") : "";
    open.push({ id, path });
    entries.push({ kind, path, attributes: new Map(Object.entries(attributes)) });
  });
  parser.on("closetag", () => open.pop());
  try {
    parser.write(text.trimStart()).close();
  } catch (error) {
    throw new Unusable((lang) => mooshak[lang].badXml(file, (error as Error).message));
  }
  return entries;
}

/** A folder to be written, with those inside it. */
export interface Node {
  kind: string;
  name: string;
  attributes: Record<string, string>;
  children?: Node[];
}

export function writeContent(root: Node): string {
  const lines = (node: Node, id: string, depth: number): string[] => {
    const all = depth === 0 ? { xmlns: NAMESPACE, ...node.attributes } : { ...node.attributes, "xml:id": id };
    const pairs = Object.entries(all).map(([name, value]) => ` ${name}="${escaped(value)}"`);
    const indent = "  ".repeat(depth);
    const tag = `${indent}<${node.kind}${pairs.join("")}`;
    if (!node.children) return [`${tag}/>`];
    const inner = node.children.flatMap((one) => lines(one, id ? `${id}.${one.name}` : one.name, depth + 1));
    return [`${tag}>`, ...inner, `${indent}</${node.kind}>`];
  };
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...lines(root, "", 0), ""].join("\n");
}

function escaped(value: string): string {
  return value
    .replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"\t\n\r]/g, (char) => `&#${char.charCodeAt(0)};`);
}
