// Programs in each language for the tests of drivers and of cases that are code.
import { stringify } from "yaml";
import { loadProblem } from "../../grader/load/load.ts";
import { folderWith } from "../support/scratch.ts";

export function problemWith(settings, cases, files = {}) {
  return loadProblem(
    folderWith({
      "problem.yaml": stringify({ title: "T", statement: "S", ...settings }),
      "cases.yaml": stringify(cases),
      ...files,
    }),
  );
}

export const verdictsOf = ({ cases }) => cases.map(({ verdict }) => verdict);

/**
 * `solution` defines `twice`, which has `body` on its line 2, and a second function. It also has a main
 * that must not run. `print` is a statement that prints a number, and `printText` one that prints a text.
 */
export const PROGRAMS = {
  python: {
    extension: ".py",
    solution: (body = "2 * n", second = "secret") =>
      `def twice(n):\n    return ${body}\ndef ${second}(n):\n    return n + 1\nprint("top")\nif __name__ == "__main__":\n    input()\n`,
    crash: "n // 0",
    exit: "__import__('sys').exit(0)",
    driver: "n = int(input())\nfrom solution import twice, secret\nprint(twice(n), secret(n))\n",
    print: (expression) => `print(${expression})\n`,
    printText: (text) => `print("${text}")\n`,
  },
  javascript: {
    extension: ".js",
    solution: (body = "2 * n", second = "secret") =>
      `function twice(n) {\n  return ${body};\n}\nexport const ${second} = (n) => n + 1;\nconsole.log("top");\nif (require.main === module) throw 1;\n`,
    crash: "n.a.b",
    exit: "process.exit(0)",
    driver:
      'import { twice, secret } from "./solution.js";\nconst n = +require("fs").readFileSync(0, "utf8");\nconsole.log(twice(n), secret(n));\n',
    print: (expression) => `console.log(${expression});\n`,
    printText: (text) => `console.log("${text}");\n`,
  },
  java: {
    extension: ".java",
    solution: (body = "2 * n", second = "secret") =>
      `package sample; class Maths { static int twice(int n) {\n  return ${body};\n}\nstatic int ${second}(int n) { return n + 1; }\nstatic int quit() { System.exit(0); return 0; } }\npublic class Main { public static void main(String[] args) { System.out.println("own"); } }\n`,
    crash: "n / (n - n)",
    exit: "quit()",
    driver:
      'public class Main { public static void main(String[] args) {\n  int n = new java.util.Scanner(System.in).nextInt();\n  System.out.println(Maths.twice(n) + " " + Maths.secret(n)); } }\n',
    print: (expression) => `System.out.println(Maths.${expression});\n`,
    printText: (text) => `import java.math.BigInteger;\nSystem.out.println("${text}");\n`,
  },
  c: {
    extension: ".c",
    solution: (body = "2 * n", second = "secret") =>
      `void exit(int); int twice(int n) {\n  return ${body};\n}\nint ${second}(int n) { return n + 1; }\nint main(void) { return 3; }\n`,
    crash: "*(volatile int *)(long)(n - n)",
    exit: "(exit(0), 0)",
    driver:
      '#include <stdio.h>\nint twice(int), secret(int);\nint main(void) { int n; scanf("%d", &n); printf("%d %d\\n", twice(n), secret(n)); }\n',
    print: (expression) => `printf("%d\\n", ${expression});\n`,
    printText: (text) => `#include <string.h>\nputs("${text}");\n`,
  },
  cpp: {
    extension: ".cpp",
    solution: (body = "2 * n", second = "secret") =>
      `extern "C" void exit(int) noexcept; template <class T> T twice(T n) {\n  return ${body};\n}\nint ${second}(int n) { return n + 1; }\nint main() {}\n`,
    crash: "*(volatile int *)(long)(n - n)",
    exit: "(exit(0), 0)",
    driver:
      '#include <cstdio>\n#include "solution.cpp"\nint main() { int n; scanf("%d", &n); printf("%d %d\\n", twice(n), secret(n)); }\n',
    print: (expression) => `std::cout << ${expression} << "\\n";\n`,
    printText: (text) => `#include <vector>\nstd::cout << "${text}" << "\\n";\n`,
  },
};
