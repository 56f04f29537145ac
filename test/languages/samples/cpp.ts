import c from "./c.ts";

const renamed = (name) => name.replace(/\.c$/, ".cpp");

export default {
  ...c,
  text: `${c.text}long shown = 1'000 + shown + 0xA'B; auto shown = u8R"x(hidden " )"
hidden \\)x" + shown + u8'"' + shown;
`,
  prompting: `#include <iostream>
int main() { int a; std::cout << "First: "; std::cin >> a; std::cout << "Second: "; std::cin >> a; }`,
  helpers: Object.fromEntries(Object.entries(c.helpers).map(([name, text]) => [renamed(name), text])),
  failing: renamed(c.failing),
};
