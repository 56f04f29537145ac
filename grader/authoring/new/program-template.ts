import { type ReferenceLanguage, SOLUTIONS, schemaComment, suggestions } from "./template.ts";

const PROBLEM = `${schemaComment("problem")}
title: { en: The largest number, pt: O maior número }
statement:
  en: Read a line of integers, and print the largest.
  pt: Lê uma linha de inteiros, e escreve o maior.
program:
  compare: lines # Or tokens, or exact.
  input: # An item for each line. Juiz generates inputs from this, and checks your cases against it.
    - numbers: { type: list, of: { type: int, range: -100..100 }, length: 1..50 }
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

const REFERENCES: Record<ReferenceLanguage, Record<string, string>> = {
  typescript: {
    "reference.ts": `export default function (input: string): string {
  const numbers = input.trim().split(" ").map(Number);
  return \`\${Math.max(...numbers)}\\n\`;
}
`,
  },
  python: { "reference.py": "print(max(int(word) for word in input().split()))\n" },
  c: {
    "reference.c": `#include <stdio.h>

int main(void) {
    int best, number;
    if (scanf("%d", &best) != 1) return 1;
    while (scanf("%d", &number) == 1)
        if (number > best) best = number;
    printf("%d\\n", best);
    return 0;
}
`,
  },
  cpp: {
    "reference.cpp": `#include <algorithm>
#include <iostream>

int main() {
    int best, number;
    std::cin >> best;
    while (std::cin >> number) best = std::max(best, number);
    std::cout << best << "\\n";
}
`,
  },
  java: {
    "Reference.java": `import java.util.Scanner;

public class Reference {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int best = in.nextInt();
        while (in.hasNextInt()) best = Math.max(best, in.nextInt());
        System.out.println(best);
    }
}
`,
  },
};

/** As `templateFiles`, for a whole program. */
export function programTemplateFiles(reference: ReferenceLanguage): Record<string, string> {
  return {
    "problem.yaml": PROBLEM + suggestions(reference),
    "cases.yaml": CASES,
    ...REFERENCES[reference],
    "solutions/solutions.yaml": SOLUTIONS,
  };
}
