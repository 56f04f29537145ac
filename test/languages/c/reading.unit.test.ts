import { expect, it } from "vitest";
import { ioFault } from "../../../grader/languages/c/io-faults.ts";
import { definitionsIn } from "../../../grader/languages/c/reading.ts";

it.each([
  [
    "#define F(x) {x}\nstatic int\nf(int (*g)(int),\n  int n) { if (n) { return g(n); } }",
    { f: "static int f(int (*g)(int), int n)" },
  ],
  ["int g(int); __attribute__((noinline, aligned(8))) long f(void) { int inner() {} }", { f: "long f(void)" }],
  [
    "struct A { int f() const { return 1; } }; int A::g(int n) {} int h() {}",
    { "A.f": "int f()", "A.g": "int A::g(int n)", h: "int h()" },
  ],
  ['extern "C" { int f() {} } int a[] = {1}; auto g = [](int n) {};', { f: "int f()" }],
  [`${"__attribute__(())".repeat(5000)}(){}`, {}],
])("finds the functions of text %#", (text, headers) => {
  expect(Object.fromEntries(definitionsIn(text).map(({ name, header }) => [name, header]))).toEqual(headers);
});

it.each([
  ['\nfreopen("out.txt", "w", stdout);', "freopen"],
  ['\nif (!freopen("in.txt", "r", stdin)) return 1;', "freopen"],
  ['if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);', undefined],
  ['if (argc > 1) { freopen("in.txt", "r", stdin); }', undefined],
  ['\n#ifdef LOCAL\nfreopen("in.txt", "r", stdin); printf("%I64d", n);\n#endif\n', undefined],
  ['// freopen("in.txt", "r", stdin);\nfreopen("/dev/stdin", "r", stdin); freopen("log", "w", stderr);', undefined],
  ['\nifstream in("in.txt"); in >> n;', "readsFile"],
  ['FILE *f = fopen("in.txt", "r"); if (!f) f = stdin;', undefined],
  ['scanf("%d", &n);\nfflush(stdin); scanf("%c", &c);', "flushStdin"],
  ['scanf("%d", &n); fflush(stdin); scanf(" %c", &c); fflush(stdin); getchar();', undefined],
  ['scanf("%d\\n", &n); fflush(stdin); gets(s);', undefined],
])("is sure or silent about %j", (body, cause) => {
  expect(ioFault(`int main() { ${body} }`)).toEqual(cause && { cause, line: 2 });
});
