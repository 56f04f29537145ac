const field = (name, value) => `<${name}><![CDATA[${value}]]></${name}>`;
const textField = (name, value) => `<${name}>${field("text", value)}</${name}>`;
const embedded = (files) =>
  Object.entries(files)
    .map(([name, text]) => `<file name="${name}" path="/" encoding="base64">${btoa(text)}</file>`)
    .join("");

function testcase({ code = "", stdin = "", expected = "", extra = "", display = "HIDE", ...attributes }) {
  const pairs = Object.entries({ useasexample: 0, mark: "1.0000000", ...attributes });
  const texts = Object.entries({ testcode: code, stdin, expected, extra, display });
  const inside = texts.map(([name, value]) => textField(name, value)).join("\n");
  return `<testcase ${pairs.map(([name, value]) => `${name}="${value}"`).join(" ")}>${inside}</testcase>`;
}

/** A question in Moodle XML. With no arguments, it asks for a Python function that doubles a number. */
export function question({
  name = "Twice",
  type = "python3",
  text = "<p>Write <code>twice(n)</code>.</p>",
  format = "html",
  images = {},
  support = {},
  tests = [{ code: "print(twice(2))", expected: "4", useasexample: 1 }],
  ...settings
} = {}) {
  const all = { coderunnertype: type, answer: "def twice(n):\n    return 2 * n", ...settings };
  return `<question type="coderunner">
    ${textField("name", name)}
    <questiontext format="${format}">${field("text", text)}${embedded(images)}</questiontext>
    ${Object.entries(all)
      .map(([key, value]) => field(key, value))
      .join("\n")}
    <testcases>${tests.map(testcase).join("\n")}${embedded(support)}</testcases>
  </question>`;
}

export const bank = (...questions) => `<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <!-- question: 0 -->
  <question type="category"><category><text>$course$/Week 1</text></category></question>
  ${questions.join("\n")}
</quiz>`;
