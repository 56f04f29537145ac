import javascript from "./javascript.ts";

export default { ...javascript, prompting: `const count: number = 2;\n${javascript.prompting}` };
