export const REFERENCE_LANGUAGES = ["typescript", "python", "c", "cpp", "java"] as const;

export type ReferenceLanguage = (typeof REFERENCE_LANGUAGES)[number];

export const SCHEMAS_FOLDER = ".schemas";

export const schemaComment = (name: string, up = "."): string =>
  `# yaml-language-server: $schema=${up}/${SCHEMAS_FOLDER}/${name}.json`;

const PROBLEM = `${schemaComment("problem")}
title: { en: The largest number, pt: O maior número }
statement:
  en: Return the largest number in \`numbers\`.
  pt: Devolve o maior número de \`numbers\`.
functions:
  largest:
    params:
      # The statement shows these constraints, the cases must meet them, and inputs are generated from them.
      numbers: { type: list, of: { type: int, range: -1000..1000 }, length: 1..50 }
    returns: int
`;

/** The settings that a course in this language is likely to want, as comments. */
export function suggestions(language: ReferenceLanguage): string {
  const memory =
    "# rules: { memory: forbid } # Fails a program that uses an unset variable or goes outside an array.\n";
  return `
# Remove a line's first # to use it.
# languages: [${language}] # Without this, students may answer in any language.
${language === "c" || language === "cpp" ? memory : ""}`;
}

const CASES = `${schemaComment("cases")}
- name: three-numbers
  example: true # Shown in the statement. The other cases are hidden.
  args: { numbers: [3, 9, 4] }
  expect: 9
- name: all-negative # With no \`expect\`, the reference gives the answer.
  args: { numbers: [-2, -8, -5] }
  feedback: { en: The numbers may be negative., pt: Os números podem ser negativos. }
`;

export const SOLUTIONS = `${schemaComment("solutions", "..")}
# Put right and wrong programs in this folder, and \`juiz verify\` judges them. For example:
#
# loop.py: accepted
# starts-at-zero.py:
#   verdict: wrong-answer
#   mistake: { en: Starts at zero, pt: Começa em zero }
#   hint: { en: What if no number is positive?, pt: E se nenhum número for positivo? }
`;

const REFERENCES: Record<ReferenceLanguage, Record<string, string>> = {
  typescript: {
    "reference.ts": "export function largest(numbers: number[]): number {\n  return Math.max(...numbers);\n}\n",
  },
  python: { "reference.py": "def largest(numbers: list[int]) -> int:\n    return max(numbers)\n" },
  c: {
    "reference.c": `int largest(const int *numbers, int numbers_len) {
    int best = numbers[0];
    for (int i = 1; i < numbers_len; i++)
        if (numbers[i] > best) best = numbers[i];
    return best;
}
`,
  },
  cpp: {
    "reference.cpp": `#include <algorithm>
#include <vector>

int largest(const std::vector<int>& numbers) {
    int best = numbers[0];
    for (int number : numbers) best = std::max(best, number);
    return best;
}
`,
  },
  java: {
    "Reference.java": `class Reference {
    static int largest(int[] numbers) {
        int best = numbers[0];
        for (int number : numbers) best = Math.max(best, number);
        return best;
    }
}
`,
  },
};

/** The files that the instructor edits, by their path in the problem's folder. */
export function templateFiles(reference: ReferenceLanguage): Record<string, string> {
  return {
    "problem.yaml": PROBLEM + suggestions(reference),
    "cases.yaml": CASES,
    ...REFERENCES[reference],
    "solutions/solutions.yaml": SOLUTIONS,
  };
}
