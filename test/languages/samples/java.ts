export default {
  text: String.raw`class A { String shown = "hidden \" // hidden"; char quote = '"', shown; // hidden "
  String shown = """
    hidden " "" \""" hidden
    """ + shown; /* hidden '
  hidden */ int shown; }
`,
  prompting: `class A { public static void main(String[] args) { var in = new java.util.Scanner(System.in);
  System.out.print("First: "); in.nextInt(); System.out.println("Second: "); in.next(); } }`,
  functions: `class A { static int fails(int n) {
    throw new IllegalStateException("no");
  }
  static int calls;
  static int counts(int n) { return ++calls; }
  static int says(int n) { System.out.println("olá"); return n; }
  // static int absent(int n) {}
}`,
  broken: "class Broken {\n  int f(int x) { return ) }\n}",
  helpers: {
    "twice.java": "class Doubler { static int of(int n) { return lib.deep.Maths.add(n, n); } }",
    "module-info.java": "module exercise {}",
    "lib/deep/Maths.java": `package lib.deep; public class Maths {
  static class Inner { static int add(int a, int b) { return a + b + 0 / a; } }
  public static int add(int a, int b) { return Inner.add(a, b); } }`,
  },
  failing: "lib/deep/Maths.java",
  caller: "class A { static int twice(int n) { return Doubler.of(n); } }",
  program: `class A { public static void main(String[] args) throws Exception {
  System.out.println(Doubler.of(new java.util.Scanner(System.in).nextInt()));
  System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of("data/word.txt"))); } }`,
};
