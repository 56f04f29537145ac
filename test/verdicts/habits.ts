// What beginners bring from Windows, from IDEs, from tutorials and from other judges. Each row is a file's name, its
// text, and what it must get: "accepted", the key of its hint, words that its feedback holds, or null for no hint.
// A program reads two numbers and prints their sum. A function is twice(n).

const c = (body, before = "") => `#include <stdio.h>\n${before}\nint main() {\n  int a = 0, b = 0;\n  ${body}\n}\n`;
const SUM_C = 'scanf("%d %d", &a, &b); printf("%d\\n", a + b);';
const java = (body, members = "") =>
  `import java.util.*;\npublic class Soma {\n  ${members}\n  public static void main(String[] args) {\n    ${body}\n  }\n}\n`;
const SUM_JAVA = "Scanner in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());";
const SUM_PY = "a = int(input())\nb = int(input())\nprint(a + b)\n";
const SUM_JS = 'const [a, b] = require("fs").readFileSync(0, "utf8").split("\\n");\nconsole.log(+a + +b);\n';
const TWICE_PY = "def twice(n):\n    return 2 * n\n";
const fenced = (language, code) => `\`\`\`${language}\n${code}\`\`\`\n`;

export const PROGRAMS = [
  [
    "pause.c",
    c(`system("cls"); ${SUM_C} fflush(stdin); getchar(); system("pause");`, "#include <stdlib.h>"),
    "accepted",
  ],
  [
    "gets.c",
    c(
      'char s[9]; setlocale(LC_ALL, "Portuguese"); a = atoi(gets(s)); printf("%d\\n", a + atoi(gets(s)));',
      "#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable: 4996)\n#include <stdlib.h>\n#include <locale.h>\nchar *gets(char *);",
    ),
    "accepted",
  ],
  ["guarded.c", c(`\n#ifndef ONLINE_JUDGE\n  freopen("in.txt", "r", stdin);\n#endif\n${SUM_C}`), "accepted"],
  ["freopen.c", c(`freopen("in.txt", "r", stdin); ${SUM_C}`), "The freopen on line 5"],
  [
    "fopen.c",
    c('FILE *f = fopen("in.txt", "r"); fscanf(f, "%d %d", &a, &b); printf("%d\\n", a + b);'),
    "Line 5 opens a file",
  ],
  [
    "flush.c",
    c('char s[9]; scanf("%d", &a); fflush(stdin); fgets(s, 9, stdin); sscanf(s, "%d", &b); printf("%d\\n", a + b);'),
    "fflush(stdin) on line 5",
  ],
  [
    "format.c",
    c('long long x = -1, y = -1; scanf("%I64d %I64d", &x, &y); printf("%lld\\n", x + y);'),
    "%I64 on line 5",
  ],
  ["conio.c", c(`${SUM_C} getch();`, "#include <conio.h>"), "windowsOnly"],
  ["windows.c", c(SUM_C, "#include <Windows.h>"), "windowsOnly"],
  ["getch.c", c(`${SUM_C} getch();`), "windowsName"],
  ["scanf_s.c", c(SUM_C.replace("scanf", "scanf_s")), "windowsName"],
  ["stdafx.c", c(SUM_C, '#include "stdafx.h"'), "visualStudioHeader"],
  ["studio.c", c(SUM_C, "#include <studio.h>"), "unknownHeader"],
  ["own-header.c", c(SUM_C, '#include "mine.h"'), "import"],
  ["cpp.c", "#include <iostream>\nint main() { std::cout << 7; }\n", "This code is C++"],
  ["python.c", SUM_PY, "This code is Python"],
  ["fence.c", fenced("c", c(SUM_C)), "markdownFence"],
  [
    "prompts.c",
    c('printf("A: "); scanf("%d", &a); printf("B: "); scanf("%d", &b); printf("%d\\n", a + b);'),
    "“A:”, “B:”",
  ],
  ["mentions-cpp.c", c("/* not std::cout */ return total;"), null],
  [
    "bits.cpp",
    '#include <bits/stdc++.h>\nusing namespace std;\nint main() { int a, b; cin >> a >> b; cout << a + b << endl; system("PAUSE"); cin.get(); }',
    "accepted",
  ],
  ["backslash.cpp", c(SUM_C, "#include <bits\\stdc++.h>"), "unknownHeader"],
  ["pch.cpp", c(SUM_C, '#include "pch.h"'), "visualStudioHeader"],
  ["turbo.cpp", c(SUM_C, "#include <iostream.h>"), "oldHeader"],
  ["scanf_s.cpp", c(SUM_C.replace("scanf", "scanf_s")), "windowsName"],
  ["gets.cpp", c("char s[9]; gets(s);"), "removedGets"],
  ["java.cpp", java(SUM_JAVA), "This code is Java"],
  ["plain-c.cpp", c("return total;"), null],
  [
    "Package.java",
    `package pt.escola.aula1;\n${java(`if (System.getProperty("ONLINE_JUDGE") == null) return; ${SUM_JAVA}`)}`,
    "accepted",
  ],
  [
    "Helper.java",
    java(
      "System.out.println(ask() + ask());",
      "static int ask() { return new java.util.Scanner(System.in).nextInt(); }",
    ),
    "manyScanners",
  ],
  [
    "Readers.java",
    java(
      "System.out.println(ask() + ask());",
      "static int ask() { try { return Integer.parseInt(new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine()); } catch (java.io.IOException e) { return 0; } }",
    ),
    "manyScanners",
  ],
  ["Unused.java", java(`Scanner spare = new Scanner(System.in);\n${SUM_JAVA} int c = in.nextInt();`), "input"],
  ["Pause.java", java(`${SUM_JAVA}\n    new Scanner(System.in).nextLine();`), "pause"],
  ["Queue.java", java("new ArrayDeque<Integer>().remove();"), null],
  ["NoImport.java", java(SUM_JAVA).replace("import java.util.*;", ""), "javaImport"],
  ["Dialog.java", java('javax.swing.JOptionPane.showInputDialog("A");'), "noKeyboard"],
  ["cls.py", `import os\nos.system("cls")\n${SUM_PY}os.system("pause")\n`, "accepted"],
  ["device.py", 'print(sum(map(int, open("/dev/stdin"))))\n', "accepted"],
  ["enter.py", `${SUM_PY}input("Press Enter")  # the end\n`, "pause"],
  ["skips-a-line.py", `input()\ninput()\ninput()\n${SUM_PY}`, "input"],
  ["msvcrt.py", `import msvcrt\n${SUM_PY}`, "windowsOnly"],
  ["file.py", `import sys\nsys.stdin = open("input.txt")\n${SUM_PY}`, "forbidden"],
  ["pip.py", `!pip install numpy\n${SUM_PY}`, "shellCommand"],
  ["magic.py", `%matplotlib inline\n${SUM_PY}`, "shellCommand"],
  ["console.py", ">>> print(3 + 4)\n7\n", "consolePrompt"],
  ["fence.py", fenced("python", SUM_PY), "markdownFence"],
  ["c.py", c(SUM_C), "This code is C,"],
  ["java.py", java(SUM_JAVA), "This code is Java"],
  ["prompts.py", 'print(int(input("A: ")) + int(input("B? ")))\n', "“A:”, “B?”"],
  ["loop-prompt.py", 'print(sum(int(input(f"Number {i}: ")) for i in (1, 2)))\n', "the prompt “Number 1:”"],
  ["mentions-java.py", "# like System.out.println\nprint(7\n", null],
  ["device.js", SUM_JS.replace("(0,", '("/dev/stdin",'), "accepted"],
  ["browser.js", "alert(Number(prompt()) + Number(prompt()));\n", "noKeyboard"],
  ["shell.js", "print(+readline() + +readline());\n", "nodeInput"],
  ["package.js", 'const prompt = require("prompt-sync")();\n', "nodeInput"],
  ["fence.js", fenced("js", SUM_JS), "markdownFence"],
  ["typed.js", `const total: number = 7;\n${SUM_JS}`, "This code is TypeScript"],
];

export const FUNCTIONS = [
  [
    "tests.py",
    `import unittest\n${TWICE_PY}if __name__ == "__main__":\n    unittest.main()\n    input("Press Enter")\n`,
    "accepted",
  ],
  ["unittest.py", `import unittest\n${TWICE_PY}unittest.main()\n`, "exitAtLoad"],
  ["exit.py", `${TWICE_PY}exit()\n`, "exitAtLoad"],
  ["enter.py", `${TWICE_PY}input("Press Enter")\n`, "inputAtLoad"],
  [
    "solution.py",
    "class Solution:\n    def twice(self, n: int) -> int:\n        return 2 * n\n",
    "inside the class Solution",
  ],
  ["typing.py", `${TWICE_PY}Numbers = List[int]\n`, "typingImport"],
  ["exit.js", "const twice = (n) => 2 * n;\nprocess.exit(0);\n", "exitAtLoad"],
  ["leetcode.js", "/** @param {number} n */\nvar twice = function(n) {\n  return 2 * n;\n};\n", "accepted"],
  ["solution.js", "class Solution {\n  twice(n) { return 2 * n; }\n}\n", "inside the class Solution"],
  [
    "solution.ts",
    "export class Solution {\n  static twice(n: number): number { return 2 * n; }\n}\n",
    "inside the class Solution",
  ],
  [
    "solution.cpp",
    "class Solution {\npublic:\n  int twice(int n) { return 2 * n; }\n};\n",
    "inside the class Solution",
  ],
  ["no-includes.cpp", "int twice(int n) { vector<int> v(2, n); return v[0] + v[1]; }\n", "cppLibrary"],
  ["Solution.java", "class Solution {\n  public int twice(int n) { return 2 * n; }\n}\n", "accepted"],
  ["Borrowed.java", "class A {\n  int twice(int n) { console.log(n); return 2 * n; }\n}\n", null],
  ["Bare.java", "public static int twice(int n) { return 2 * n; }\n", "noClass"],
];
