import { type ReferenceLanguage, SOLUTIONS, schemaComment } from "./template.ts";

const PROBLEM = `${schemaComment("problem")}
title: { en: The largest number, pt: O maior número }
statement:
  en: Read a line with 1 to 50 integers, each from -100 to 100, and print the largest.
  pt: Lê uma linha com 1 a 50 inteiros, cada um de -100 a 100, e escreve o maior.
program:
  compare: lines # Or tokens, or exact.
`;

const CASES = `${schemaComment("cases")}
# A case may also be a pair of files, cases/NAME.in and cases/NAME.out.
- name: three-numbers
  example: true # Shown in the statement. The other cases are hidden.
  input: |
    3 9 4
  output: |
    9
- name: all-negative # With no \`output\`, the reference gives the answer.
  input: |
    -2 -8 -5
  feedback: { en: The numbers may be negative., pt: Os números podem ser negativos. }
`;

const STRESS = `import fc from "fast-check";

// Build the text with map, so that an input stays well formed as it shrinks.
export default fc
  .array(fc.integer({ min: -100, max: 100 }), { minLength: 1, maxLength: 50 })
  .map((numbers) => \`\${numbers.join(" ")}\\n\`);
`;

const REFERENCES: Record<ReferenceLanguage, Record<string, string>> = {
  typescript: {
    "reference.ts": `export default function (input: string): string {
  const numbers = input.trim().split(" ").map(Number);
  return \`\${Math.max(...numbers)}\\n\`;
}
`,
  },
  python: { "reference.py": "print(max(int(word) for word in input().split()))\n" },
};

/** As `templateFiles`, for a whole program. */
export function programTemplateFiles(reference: ReferenceLanguage): Record<string, string> {
  return {
    "problem.yaml": PROBLEM,
    "cases.yaml": CASES,
    ...REFERENCES[reference],
    "stress.ts": STRESS,
    "solutions/solutions.yaml": SOLUTIONS,
  };
}
