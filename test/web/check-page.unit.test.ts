import { expect, it } from "vitest";
import { checkHtml } from "../../grader/web/pages/manage/check.ts";

it("lists the generated inputs that a check asks about, as text", () => {
  const findings = [{ check: "inputs", level: "note", message: "Legal?", inputs: ["f([])", "f('<b>')"] }];
  const check = { kind: "verify", progress: {}, outcome: { status: "passed", findings } };
  const { markup } = checkHtml(check, { id: "mine" }, "en");
  expect(markup).toMatch(/Legal\?.*<code>f\(\[\]\)<\/code>.*<code>f\(&#39;&#60;b&#62;&#39;\)<\/code>/);
});
