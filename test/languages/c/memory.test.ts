import { expect, it } from "vitest";
import { explain } from "../../../grader/index.ts";
import { sharedJudge } from "../../support/juiz.ts";
import { eachStatement, FORBID, toldOf } from "./memory.ts";
import { c, describeCompiled, problemOf } from "./support.ts";

const judge = await sharedJudge();
const PAST = "int *p = malloc(16); p[k] = 1; free(p);";
const PAST_WORDS = "Line 100 writes past the end of the 16 bytes allocated on line 100.";
const LEAK = "char *volatile p = malloc(10);";

function judged(statements, rules, head = "") {
  const { problem, source } = eachStatement(head, statements, rules);
  return judge.judge(problem, c(source));
}

describeCompiled("the rules on memory", () => {
  it("says what each fault was, and passes what only looks like one", async () => {
    const head = `#include <locale.h>\n#include <setjmp.h>
jmp_buf back; char *kept; struct last { int n, items[1]; };
int *dead(void) { int x = 1, *volatile p = &x; return p; }
void jump(void) { char text[50] = ""; longjmp(back, 1); }`;
    const rows = [
      [PAST, PAST_WORDS],
      ["int *p = malloc(16); k = p[3 - k];", "Line 100 reads before the start of the 16 bytes allocated on line 100."],
      ["int a[4] = {0}; a[k] = 1;", "Line 100 uses position 4 of an array whose positions are 0 to 3."],
      ['char s[3]; sscanf("four", "%s", s);', "Line 100 writes past the end of s, which has 3 bytes."],
      ["int *p = malloc(4); free(p); *p = 1;", "Line 100 writes to memory that was already freed on line 100."],
      ["kept = malloc(4); free(kept); free(kept);", "Line 100 frees memory that was already freed on line 100."],
      ["int *volatile p = 0; k = *p;", "Line 100 follows a null pointer."],
      ["k = *dead();", "Line 100 reads the local variable x after its function or block has ended."],
      ["k *= 1000000000;", "Line 100 works out 4 * 1000000000, and the result does not fit in the type int."],
      ['kept = strdup("abc");', "Line 100 allocates memory that is never freed (1 block, 4 bytes in all)."],
      ["if (!setjmp(back)) jump();", "accepted"],
      ['setlocale(LC_ALL, ""); fputs("a", fopen("notes.txt", "w"));', "accepted"],
      ["int a[k - 4]; memcpy(a, kept, k - 4);", "accepted"],
      ["struct last *p = malloc(40); p->items[k] = 1; free(p);", "accepted"],
    ];
    const statements = rows.map(([statement]) => statement);
    expect(toldOf(await judged(statements, FORBID, head))).toEqual(rows.map(([, told]) => told));
  });

  it("changes no verdict where no rule is set, and explains a run that failed anyway", async () => {
    const result = await judged([PAST, LEAK, `${PAST} puts("no");`], {});
    expect(result.cases.map(({ verdict }) => verdict)).toEqual(["accepted", "accepted", "wrong-answer"]);
    expect(result.warnings).toEqual([]);
    expect(explain(result, "pt")).toContain("A linha 100 escreve para lá do fim de um bloco de 16 bytes");
  });

  it("only warns under warn, and gives no line that a hidden case chose", async () => {
    const { source } = eachStatement("", [PAST, LEAK], {});
    const problem = problemOf({ program: {}, rules: { memory: "warn", leaks: "warn" } }, [
      { input: "0 4\n", output: "ok\n" },
      { input: "1 4\n", output: "ok\n", example: false },
    ]);
    const { score, warnings } = await judge.judge(problem, c(source));
    expect(score).toBe(100);
    expect(warnings).toEqual([
      expect.stringContaining("Line 100 writes past the end of the memory allocated on line 100."),
      "In a hidden case, your code leaves memory that is never freed.",
    ]);
  });
});
