import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { findJdk } from "../../../grader/languages/java/jdk.ts";
import { classNames, outline } from "../../../grader/languages/java/outline.ts";
import { folderWith } from "../../support/scratch.ts";

function homeWith(version, programs) {
  const files = Object.fromEntries(programs.map((name) => [`bin/${name}`, ""]));
  const home = folderWith({ ...files, release: `JAVA_VERSION="${version}"\n` });
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("JAVA_HOME", home).stubEnv("PATH", join(home, "bin"));
}

it("reads a JDK's version without running it", async () => {
  homeWith("21.0.2", ["java", "javac"]);
  expect((await findJdk()).runtime).toBe("Java 21.0.2");
});

it.each([
  ["17.0.1", ["java"]],
  ["1.8.0_392", ["java", "javac"]],
])("names the package when Java %s has only %j", async (version, programs) => {
  homeWith(version, programs);
  await expect(findJdk()).rejects.toMatchObject({ name: "ToolchainMissing", debianPackage: "default-jdk-headless" });
});

it.each([
  ["class A { public class B {} }", "Main"],
  ["// public class A\n/* public class B */ public final class C {}", "C"],
  ['class A { char c = \'{\'; String s = "{\\""; } public enum B {}', "B"],
  ['class A { String s = """\n { " \n"""; } public record B(int x) {}', "B"],
  ["@Uses(A.class) public @Names({1}) class B<T> {}", "B"],
  ["public\r\ninterface $Ação {}", "$Ação"],
])("names the file of %j", (source, name) => {
  expect(outline(source).fileName).toBe(`${name}.java`);
});

it("looks in the public class first, then in Main, and in nested classes last", () => {
  const paths = ["A$B", "A", "Main", "Z", "B"].map((name) => `classes/p/${name}.class`);
  const source = "package p; class B {} class A {} class Main {} public class Z {}";
  expect(classNames(paths, [outline(source)])).toEqual(["p.Z", "p.Main", "p.B", "p.A", "p.A$B"]);
});
