import { stringify } from "yaml";
import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "./scratch.ts";

/** The files of a problem whose whole program adds two numbers. */
export const sumFiles = (problem = {}, files = {}) => ({
  "problem.yaml": stringify({ title: "Sum", statement: "Add two numbers.", program: {}, ...problem }),
  "cases.yaml": stringify([
    { example: true, input: "3 4\n", output: "7\n" },
    { input: "1 1\n", output: "2\n" },
  ]),
  ...files,
});

const number = { params: { n: { type: "int", range: "0..9" } }, returns: "int" };

/** The files of a problem that asks for `twice(n)` and `thrice(n)`. */
export const multiplesFiles = () => ({
  "problem.yaml": stringify({
    title: "Multiples",
    statement: "Multiply.",
    functions: { twice: number, thrice: structuredClone(number) },
    stress: { runs: 5 },
  }),
  "cases.yaml": stringify([
    { example: true, call: "twice", args: { n: 2 } },
    { example: true, call: "thrice", args: { n: 2 } },
  ]),
  "reference.ts": "export const twice = (n: number) => 2 * n;\nexport const thrice = (n: number) => 3 * n;\n",
});

export const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

export const problemOf = (id, files) => loadProblem(`${folderWith(inFolder(id, files))}/${id}`);

export const handedIn = (files) => ({
  files: Object.entries(files).map(([filename, source]) => ({ filename, source })),
});

export const PYTHON = {
  "main.py": "from calc import add\nprint(add(*map(int, input().split())))\n",
  "calc.py": "def add(a, b):\n    return a + b\n",
};

export const C = {
  "main.c":
    '#include <stdio.h>\n#include "calc.h"\nint main(void) {\n  int a, b;\n  scanf("%d %d", &a, &b);\n  printf("%d\\n", add(a, b));\n}\n',
  "calc.c": '#include "calc.h"\nint add(int a, int b) {\n  return a + b;\n}\n',
  "calc.h": "int add(int a, int b);\n",
};

export const JAVA = {
  "Main.java":
    "import java.util.*;\npublic class Main {\n  public static void main(String[] args) {\n    var in = new Scanner(System.in);\n    System.out.println(Calc.add(in.nextInt(), in.nextInt()));\n  }\n}\n",
  "Calc.java": "public class Calc {\n  public static int add(int a, int b) {\n    return a + b;\n  }\n}\n",
};
