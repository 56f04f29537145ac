/** What `require` and `banned` can name besides keywords and names. Each language's `OutlineReader` finds those it has. */
export const CONSTRUCTS = [
  "loop",
  "while-true",
  "comprehension",
  "list-comprehension",
  "dict-comprehension",
  "set-comprehension",
  "generator-expression",
  "lambda",
  "ternary",
  "slicing",
  "f-string",
  "regular-expression",
] as const;

export type Construct = (typeof CONSTRUCTS)[number];

export function isConstruct(entry: string): entry is Construct {
  return (CONSTRUCTS as readonly string[]).includes(entry);
}
