type Skeleton = (comment: (text: string) => string, todo: string) => string[];

const script: Skeleton = (comment, todo) => [
  'const lines = require("node:fs").readFileSync(0, "utf8").split("\\n");',
  "",
  comment(todo),
];

const SKELETONS: Record<string, Skeleton> = {
  python: (comment, todo) => [comment(todo)],
  javascript: script,
  typescript: (comment, todo) => [
    'import { readFileSync } from "node:fs";',
    "",
    'const lines: string[] = readFileSync(0, "utf8").split("\\n");',
    "",
    comment(todo),
  ],
  c: (comment, todo) => ["#include <stdio.h>", "", "int main(void) {", `    ${comment(todo)}`, "    return 0;", "}"],
  cpp: (comment, todo) => ["#include <iostream>", "", "int main() {", `    ${comment(todo)}`, "    return 0;", "}"],
  java: (comment, todo) => [
    "import java.util.Scanner;",
    "",
    "class Main {",
    "    public static void main(String[] args) {",
    "        Scanner in = new Scanner(System.in);",
    `        ${comment(todo)}`,
    "    }",
    "}",
  ],
};

/** An empty whole program. There is none for a language that an instructor added. */
export function programStarter(languageId: string, header: string[], todo: string): string | undefined {
  const skeleton = SKELETONS[languageId];
  // Old C has no other comment, and Java reads an escape even inside one.
  const comment = (text: string): string =>
    languageId === "python" ? `# ${text}` : `/* ${text.replace(/\*(?=\/)|\/(?=\*)|\\(?=u)/g, "$& ")} */`;
  return skeleton && `${[...header.map(comment), "", ...skeleton(comment, todo)].join("\n")}\n`;
}
