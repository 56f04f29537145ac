import MarkdownIt from "markdown-it";

export type Markdown = InstanceType<typeof MarkdownIt>;
export type Token = ReturnType<Markdown["parse"]>[number];

/**
 * Matches an inline formula, which hugs its dollars and has no digit outside them. So "$5 and $6" and "US$5" stay text.
 */
const INLINE = /\$(?![\s$])((?:\\.|[^\\$`])+?)(?<!\s)\$(?!\d)/sy;
const DISPLAY = /\$\$((?:\\.|[^\\$`])+?)\$\$/sy;

/** CommonMark with tables, and TeX in `math` tokens whose markup is `$` or `$$`. Raw HTML stays text. */
export function statementMarkdown(): Markdown {
  const markdown = new MarkdownIt();
  markdown.inline.ruler.after("escape", "math", (state, silent) => {
    const { src, pos } = state;
    if (src[pos] !== "$") return false;
    const markup = src[pos + 1] === "$" ? "$$" : "$";
    if (markup === "$" && /[\p{L}\d$]/u.test(src[pos - 1] ?? "")) return false;
    const pattern = markup === "$" ? INLINE : DISPLAY;
    pattern.lastIndex = pos;
    const content = pattern.exec(src)?.[1];
    if (!content?.trim() || pattern.lastIndex > state.posMax) return false;
    if (!silent) Object.assign(state.push("math", "math", 0), { content, markup });
    state.pos = pattern.lastIndex;
    return true;
  });
  addDisplayBlock(markdown);
  return markdown;
}

/**
 * Reads displayed formulas before the other blocks, because a line of one that starts with + or - would start a list.
 */
function addDisplayBlock(markdown: Markdown): void {
  markdown.block.ruler.before(
    "table",
    "math_block",
    (state, first, limit, silent) => {
      const line = (at: number): string => state.getLines(at, at + 1, state.blkIndent, false);
      if (!/^ {0,3}\$\$(?!.*\$\$)/.test(line(first))) return false;
      let last = first + 1;
      while (last < limit && !state.isEmpty(last) && !line(last).includes("$$")) last++;
      if (last >= limit || !line(last).trimEnd().endsWith("$$")) return false;
      if (silent) return true;
      const content = state.getLines(first, last + 1, state.blkIndent, false).trim();
      state.push("paragraph_open", "p", 1);
      Object.assign(state.push("inline", "", 0), { content, children: [] });
      state.push("paragraph_close", "p", -1);
      state.line = last + 1;
      return true;
    },
    { alt: ["paragraph"] },
  );
}

/** The formulas or the images in a text. */
export function tokensIn(text: string, type: "math" | "image"): Token[] {
  return statementMarkdown()
    .parse(text, {})
    .flatMap(({ children }) => children ?? [])
    .filter((token) => token.type === type);
}
