export default {
  text: String.raw`char shown[] = "hidden \" /* hidden", quote = '"'; int shown; // hidden \
hidden
/* hidden ' "
hidden */ int shown = '\''; int shown;
`,
  prompting: `#include <stdio.h>
int main(void) { int a; printf("First: "); scanf("%d", &a); puts("Second: "); getchar(); }`,
  functions: `int fails(int n) {
  return *(volatile int *)8;
}
#include <stdio.h>
int counts(int n) { static int calls; return ++calls; }
int says(int n) { puts("olá"); return n; }
// int absent(int n) {}
`,
  broken: "\nint f(int x) { return ) }",
  helpers: {
    "double.h": "int doubled(int n);\n",
    "double.c": '#include "lib/deep/maths.h"\n#include "double.h"\nint doubled(int n) { return add(n, n); }\n',
    "lib/deep/maths.h": "int add(int a, int b);\n",
    "lib/deep/double.c": 'int add(int a, int b) {\n  return a ? a + b : *(volatile int *)8;\n}\n#include "maths.h"\n',
  },
  failing: "lib/deep/double.c",
  caller: '#include "double.h"\nint twice(int n) { return doubled(n); }\n',
  program: `#include <stdio.h>
#include "double.h"
int main(void) {
  int n; char word[20];
  scanf("%d", &n);
  printf("%d\\n%s", doubled(n), fgets(word, 20, fopen("data/word.txt", "r")));
}`,
};
