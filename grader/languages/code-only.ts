/** Blanks out every match of a pattern for comments and strings, and keeps the line ends. */
export function blanking(commentsAndStrings: RegExp): (text: string) => string {
  return (text) => text.replace(commentsAndStrings, (found) => found.replace(/[^\n]/g, " "));
}

/** For C and the languages that follow it. Each alternative also ends at the end of its line or file, so none is tried twice. */
export const codeOnlyLikeC = blanking(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g);
