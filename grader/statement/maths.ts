import katex from "katex";

const DOUBLE_STRUCK: Record<string, string> = { C: "ℂ", H: "ℍ", N: "ℕ", P: "ℙ", Q: "ℚ", R: "ℝ", Z: "ℤ" };

/** Throws if the TeX is wrong. KaTeX escapes the text, and obeys no command that links or loads. */
export function mathMl(tex: string, displayMode: boolean): string {
  return (
    katex
      .renderToString(tex, { output: "mathml", displayMode, strict: "ignore", maxSize: 20 })
      .replace(/^<span[^>]*>|<\/span>$/g, "")
      // Inline styles go, since the pages' policy refuses them, and so does a variant that Chromium ignores.
      .replace(/(<\w+[^<>]*?) style="[^"]*"/g, "$1")
      .replace(/ mathvariant="double-struck">(\w)</g, (all, letter) => {
        return DOUBLE_STRUCK[letter] ? `>${DOUBLE_STRUCK[letter]}<` : all;
      })
  );
}
