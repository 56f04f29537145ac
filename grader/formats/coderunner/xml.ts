// Reads Moodle XML into a tree. The parser reads no DTD, so it neither fetches nor expands an entity.
import { SaxesParser } from "saxes";
import { unusable } from "./notes.ts";

export class Element {
  readonly children: Element[] = [];
  /** The text directly inside it. */
  content = "";

  constructor(
    readonly name: string,
    readonly attributes: Record<string, string> = {},
  ) {}

  all(name: string): Element[] {
    return this.children.filter((child) => child.name === name);
  }

  /** Gives the first child of that name, or an empty element. */
  child(name: string): Element {
    return this.children.find((child) => child.name === name) ?? new Element(name);
  }

  /** Gives a child's text with LF line ends. Moodle puts some texts in a `text` element, and others directly. */
  text(name: string): string {
    const child = this.child(name);
    return (child.all("text")[0] ?? child).content.replace(/\r\n?/g, "\n");
  }

  /** Gives a child's text without the white space around it. */
  setting(name: string): string {
    return this.text(name).trim();
  }

  /** Lists the files that are embedded in it, by their paths. */
  files(): Map<string, Buffer> {
    return new Map(
      this.all("file").map(({ attributes: { path = "/", name = "" }, content }) => [
        `${path}${name}`.replace(/^\/+/, "").normalize(),
        Buffer.from(content, "base64"),
      ]),
    );
  }
}

export function parseQuestions(text: string, file: string): Element[] {
  const parser = new SaxesParser();
  const document = new Element("");
  const open = [document];
  const withData = new Set<Element>();
  parser.on("opentag", ({ name, attributes }) => {
    const element = new Element(name, attributes);
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on("closetag", () => open.pop());
  // White space around a CDATA section only lays out the file, and would spoil the first line of Python code.
  parser.on("text", (words) => {
    const element = open.at(-1) as Element;
    if (words.trim() !== "" || !withData.has(element)) element.content += words;
  });
  parser.on("cdata", (data) => {
    const element = open.at(-1) as Element;
    element.content = (withData.has(element) || element.content.trim() ? element.content : "") + data;
    withData.add(element);
  });
  try {
    parser.write(text.trimStart()).close();
  } catch (error) {
    throw unusable((say) => say.badXml(file, (error as Error).message));
  }
  return document.child("quiz").all("question");
}
