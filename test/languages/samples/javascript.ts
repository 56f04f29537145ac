// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are JavaScript programs
export default {
  text: [
    "shown = 'hidden \\' // hidden' + \"hidden\"; // hidden `",
    "shown = `hidden \\` \\${hidden} ${{ a: shown }.a + `hidden ${shown}`} $ hidden",
    "hidden` + shown; /* hidden",
    "hidden ' */ shown = /hidden['\"/]\\/hidden/.test(shown) ? shown++ / shown / 2 : (shown) / shown / 2;",
  ].join("\n"),
  prompting: 'const a = prompt("First: ");\nconsole.log(`Second: `);\nconst b = readLine();\n',
  functions: `function fails(n) {
  throw new Error("no");
}
let calls = 0;
const counts = (n) => ++calls;
function says(n) { console.log("olá"); return n; }
// function absent(n) {}
`,
  broken: "\nfunction f(x) { return ) }",
  helpers: {
    "double.js": 'import { add } from "./lib/deep/maths.js";\nexport const double = (n) => add(n, n);\n',
    "lib/deep/maths.js": 'export function add(a, b) {\n  if (a === 0) throw new Error("no");\n  return a + b;\n}\n',
  },
  failing: "lib/deep/maths.js",
  caller: 'import { double } from "./double.js";\nexport const twice = (n) => double(n);\n',
  program: `import { readFileSync as read } from "node:fs";
import { double } from "./double.js";
process.stdout.write(double(Number(read(0, "utf8"))) + "\\n" + read("data/word.txt", "utf8"));
`,
  echo: "function f(x) { return x; }",
  appends: "function f(x) { x.push(2); }",
};
