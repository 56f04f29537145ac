import type { Notation } from "../../values/literal.ts";
import { rowType, type Type } from "../../values/type.ts";
import type { Language, Stumble } from "../language.ts";
import { requestLine } from "../protocol.ts";
import { findInterpreter } from "./interpreter.ts";

const notation: Notation = {
  none: "None",
  bool: (value) => (value ? "True" : "False"),
  bigint: (digits) => digits,
  float: (text) => (/n/.test(text) ? `float("${text}")` : /[.e]/.test(text) ? text : `${text}.0`),
  list: (items) => `[${items.join(", ")}]`,
  tuple: (items) => `(${items.join(", ")}${items.length === 1 ? "," : ""})`,
  set: (items) => (items.length > 0 ? `{${items.join(", ")}}` : "set()"),
  dict: (entries) => `{${entries.map(([key, value]) => `${key}: ${value}`).join(", ")}}`,
  kinds: {
    none: "None",
    bool: "bool",
    int: "int",
    float: "float",
    str: "str",
    list: "list",
    tuple: "tuple",
    set: "set",
    dict: "dict",
  },
};

function annotation(type: Type): string {
  switch (type.kind) {
    case "list":
    case "grid": {
      const item = annotation(type.kind === "grid" ? rowType(type) : type.of);
      return type.asTuple ? `tuple[${item}, ...]` : `list[${item}]`;
    }
    case "tuple":
      return `tuple[${type.items.map(annotation).join(", ")}]`;
    case "set":
      return `set[${annotation(type.of)}]`;
    case "dict":
      return `dict[${annotation(type.keys)}, ${annotation(type.values)}]`;
    case "optional":
      return `${annotation(type.of)} | None`;
    case "any":
      return "object";
    default:
      return notation.kinds[type.kind === "bigint" ? "int" : type.kind];
  }
}

const PYTHON_2 =
  /call to '(print|exec)'|name '(raw_input|xrange|unicode|basestring|long)' is not|'(has_key|iter(items|keys|values))'/;

function stumble({ name, message }: { name: string; message: string }, code: string): Stumble | undefined {
  const isSyntax = message.startsWith("SyntaxError");
  if (PYTHON_2.test(message) || (isSyntax && /^\s*(print\s+[^(=\s]|except\s+\w+\s*,\s*\w+\s*:)|<>/.test(code)))
    return "python2";
  if (/^(IndentationError|TabError)/.test(message)) return "indentation";
  if (name === "EOFError" || (!isSyntax && /\bstdin\b/.test(code))) return "input";
  if (name === "SystemExit") return "exit";
  if (name === "RecursionError") return "recursion";
  if (name === "ModuleNotFoundError") return "import";
  return name === "PermissionError" || name === "FileNotFoundError" ? "forbidden" : undefined;
}

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  dialect: "tuples",
  notation,
  functionName: (name) => name,
  declaration: ({ name, params, returns }) =>
    `def ${name}(${params.map((param) => `${param.name}: ${annotation(param.type)}`).join(", ")}) -> ${annotation(returns)}:`,
  toolchain: findInterpreter,
  async build(source, names) {
    const { command, script, env, readable } = await findInterpreter();
    return {
      program: { command: [...command, script], warm: true, env, readable },
      load: requestLine({ load: source, names }),
      fresh: "process",
      locate: (line) => line,
    };
  },
  stumble,
  selfTest: "def double(n):\n    return 2 * n\n",
};
