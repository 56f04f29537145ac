import { escapeControls } from "../../support/text.ts";

/** Markup that is safe to write as it stands. Construct one only from text that no user wrote. */
export class Html {
  constructor(readonly markup: string) {}
}

/** `false`, `null` and `undefined` write nothing, so that a part can be conditional. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** A template whose values are text unless they are `Html`. A value in an attribute needs quotes round it. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  // Lines are broken and indented for the reader of the source, not for the page.
  return new Html(parts.map((part, index) => part.replace(/\n\s*/g, " ") + markupOf(values[index])).join(""));
}

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === null || content === undefined) return "";
  if (typeof content === "object") return content.map(markupOf).join("");
  return escapeControls(String(content)).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
