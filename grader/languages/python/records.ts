/** The preludes, with a named tuple for each of these classes. It comes last, so that no line number shifts. */
export function withRecordClasses(
  preludes: Record<string, string>,
  classes: [string, string[]][],
): Record<string, string> {
  if (classes.length === 0) return preludes;
  const lines = classes.map(([name, fields]) => {
    const made = `__import__("collections").namedtuple("${name}", ${JSON.stringify(fields)}, rename=True)`;
    return `globals().setdefault("${name}", ${made})`;
  });
  return { ...preludes, ".py": [preludes[".py"] ?? "", ...lines, ""].join("\n") };
}
