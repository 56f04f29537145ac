// What javac must be told before it reads a file: it insists that the file be named after its public class.
const NOT_CODE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""(?:\\[\s\S]|[^\\])*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
const TOKEN = /[\p{ID_Continue}\p{Sc}]+|[{}();.]/gu;
const KINDS = ["class", "interface", "enum", "record"];
// A file's name has room for little more.
const LONGEST_NAME = 80;

export interface Outline {
  fileName: string;
  /** The top-level classes: the public one, then `Main`, then the others as they are written. */
  classes: string[];
}

export function outline(source: string): Outline {
  const tokens = source.replace(NOT_CODE, " ").match(TOKEN) ?? [];
  const classes: string[] = [];
  let publicClass: string | undefined;
  let isPublic = false;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token === "{" || token === "(") depth++;
    else if (token === "}" || token === ")") depth--;
    if (depth > 0) continue;
    if (token === "public") isPublic = true;
    else if (token === "}" || token === ";") isPublic = false;
    const name = tokens[index + 1] ?? "";
    if (!KINDS.includes(token) || /^[{}();.]?$/.test(name) || name.length > LONGEST_NAME) continue;
    classes.push(name);
    if (isPublic) publicClass ??= name;
  }
  const first = [publicClass, "Main"].filter((name): name is string => classes.includes(name ?? ""));
  return { fileName: `${publicClass ?? "Main"}.java`, classes: [...new Set([...first, ...classes])] };
}

/** The binary names of the compiled classes, in the order in which to look for a method: nested ones last. */
export function classNames(paths: string[], { classes }: Outline): string[] {
  const rank = (name: string): number => {
    const index = classes.indexOf(name.slice(name.lastIndexOf(".") + 1));
    return index < 0 ? classes.length : index;
  };
  return paths
    .flatMap((path) => /^classes\/(.+)\.class$/.exec(path)?.[1]?.replaceAll("/", ".") ?? [])
    .sort()
    .sort((one, other) => rank(one) - rank(other));
}
