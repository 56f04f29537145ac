import { escapeControls } from "../../support/text.ts";

/** Markup that is safe to write as it stands. Construct one only from text that no user wrote. */
export class Html {
  constructor(readonly markup: string) {}
}

/** `false`, `null` and `undefined` write nothing, so that a part can be conditional. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** Lines are broken and indented for the reader of the source, not for the page. Each template is joined up once. */
const oneLine = new WeakMap<TemplateStringsArray, string[]>();

/** A template whose values are text unless they are `Html`. A value in an attribute needs quotes round it. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  const joined = oneLine.get(parts) ?? parts.map((part) => part.replace(/\n\s*/g, " "));
  oneLine.set(parts, joined);
  return new Html(joined.reduce((markup, part, index) => markup + part + markupOf(values[index]), ""));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === null || content === undefined) return "";
  if (typeof content === "object") return content.map(markupOf).join("");
  return escapeControls(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
