import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { sharedJudge } from "../../support/juiz.ts";
import { describeNeeding } from "../../support/needs.ts";
import { folderWith } from "../../support/scratch.ts";
import { all, describeJava, judged, problemOf } from "./support.ts";

const judge = await sharedJudge();
const portable = await sharedJudge("none");
const MODES = readFileSync(new URL("Modes.java", import.meta.url), "utf8");
const SETTINGS = "program: {}\nlimits: { memory: 32MB, time: 1500ms }";
const mode = (name, output = "", input = "", ...more) => ({ args: [name, ...more], input, output });
const RIGHT = {
  text: mode("text", "AÇÃO 2.50 é\n", "ação 2.5\n", "é"),
  device: mode("device", "1 2\n", "1 2\n"),
  deep: mode("deep", "40000\n40000\n"),
  roomy: mode("roomy", "1048576\n"),
};

describeJava("a whole program in Java", () => {
  it("gets each verdict, whatever its class, package and file are called", async () => {
    const right = { ...RIGHT, library: mode("library", "Europe/Lisbon 4\n") };
    const crashes = Object.fromEntries(["throws", "thread", "endless", "status"].map((name) => [name, mode(name)]));
    const cases = { ...right, ...crashes, hog: mode("hog"), loop: mode("loop") };
    const { verdicts, findings } = await judged(judge, problemOf(SETTINGS, cases), MODES);
    expect(verdicts).toEqual({
      ...all(right, "accepted"),
      ...all(crashes, "runtime-error"),
      hog: "memory-limit-exceeded",
      loop: "time-limit-exceeded",
    });
    expect(findings.throws.error).toMatchObject({
      name: "ArrayIndexOutOfBoundsException",
      trace: [
        { line: 59, name: "main" },
        { line: 10, name: "fail" },
      ],
    });
    expect(findings.endless.error).toMatchObject({ stumble: "recursion", trace: [{ line: 18, repeats: true }] });
    expect(findings.status).toEqual({ kind: "exited", status: 3 });
  });

  it("runs without the sandbox too", async () => {
    const problem = problemOf("program: {}\nlimits: { time: 20s }", { ...RIGHT, throws: mode("throws") });
    const { verdicts } = await judged(portable, problem, MODES);
    expect(verdicts).toEqual({ ...all(RIGHT, "accepted"), throws: "runtime-error" });
  });

  it.each([
    ["class A {\n  int a = b;\n}", "compile-time-error", 2, "cannot find symbol; symbol: variable b"],
    ["class A {\n  public static void Main(String[] args) {}\n}", "runtime-error", null, "public static void main("],
  ])("explains %j", async (source, verdict, line, words) => {
    const result = await judged(judge, problemOf(SETTINGS, { one: mode("") }), source);
    expect(result).toMatchObject({ verdict, line, message: expect.stringContaining(words) });
  });

  describeNeeding("the sandbox", !judge.fellBack, "the guards", () => {
    it("keep it from files outside its folder, processes and the network", async () => {
      const secret = join(folderWith({ "secret.txt": "secret" }), "secret.txt");
      let connections = 0;
      const server = createServer((socket) => socket.destroy(void connections++)).listen(0, "127.0.0.1");
      onTestFinished(() => void server.close());
      await once(server, "listening");
      const guards = mode("guards", "refused\n".repeat(5), "", secret, String(server.address().port));
      const { verdict } = await judged(judge, problemOf("program: {}", { guards }), MODES);
      expect([verdict, readFileSync(secret, "utf8"), connections]).toEqual(["accepted", "secret", 0]);
    });
  });
});
