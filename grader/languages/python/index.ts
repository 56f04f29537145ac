import type { ClassSignature, Signature } from "../../problem/signature.ts";
import { topLevelSignatures } from "../../problem/signature.ts";
import { tag } from "../../values/conform.ts";
import { literal } from "../../values/literal.ts";
import { type Parameter, rowType, type Type } from "../../values/type.ts";
import { blanking } from "../code-only.ts";
import type { Language } from "../language.ts";
import { requestLine } from "../protocol.ts";
import { findInterpreter } from "./interpreter.ts";
import { notation } from "./notation.ts";
import { starter } from "./starter.ts";
import { emptyReturn, stumble } from "./stumble.ts";
import { wholeProgram } from "./whole-program.ts";

function annotation(type: Type): string {
  switch (type.kind) {
    case "list":
    case "grid": {
      const item = annotation(type.kind === "grid" ? rowType(type) : type.of);
      if (type.kind === "list" && type.take !== undefined) return `Iterator[${item}]`;
      if (type.kind === "list" && type.eitherForm) return `list[${item}] | tuple[${item}, ...]`;
      return type.asTuple ? `tuple[${item}, ...]` : `list[${item}]`;
    }
    case "tuple":
      return type.fields ? (type.className ?? "dict") : `tuple[${type.items.map(annotation).join(", ")}]`;
    case "set":
      return `set[${annotation(type.of)}]`;
    case "dict":
      return `dict[${annotation(type.keys)}, ${annotation(type.values)}]`;
    case "optional":
      return `${annotation(type.of)} | None`;
    case "any":
    case "variant":
      return "object";
    default:
      return notation.kinds[type.kind === "bigint" ? "int" : type.kind];
  }
}

function header(name: string, params: Parameter[], returns: Type, first: string[] = []): string {
  const written = params.map((param) => {
    const usual = param.default === undefined ? "" : ` = ${literal(notation, tag(param.type, param.default))}`;
    return `${param.name}: ${annotation(param.type)}${usual}`;
  });
  const firstKeyword = params.findIndex(({ keyword }) => keyword);
  if (firstKeyword >= 0) written.splice(firstKeyword, 0, "*");
  return `def ${name}(${[...first, ...written].join(", ")}) -> ${annotation(returns)}:`;
}

function declaration({ name, params, returns }: Signature): string {
  return header(name, params, returns);
}

function classDeclaration({ name, params, methods }: ClassSignature): string {
  const attributes = methods
    .filter(({ isAttribute }) => isAttribute)
    .map((member) => `${member.name}: ${annotation(member.returns)}`);
  const called = [
    { name: "__init__", params, returns: { kind: "none" } as Type },
    ...methods.filter(({ isAttribute }) => !isAttribute),
  ];
  const members = [
    ...attributes,
    ...called.map((member) => header(member.name, member.params, member.returns, ["self"])),
  ];
  return [`class ${name}:`, ...members.map((member) => `    ${member}`)].join("\n");
}

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  dialect: "tuples",
  notation,
  functionName: (name) => name,
  declaration,
  classDeclaration,
  starter: (plan) => starter(plan, declaration, classDeclaration),
  codeOnly: blanking(/#.*|("""|''')(?:\\[\s\S]|[^\\])*?(?:\1|$)|"(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\[\s\S]|[^'\\\n])*'?/g),
  toolchain: findInterpreter,
  async build({ entry }, target) {
    const { preludes, isReference } = target;
    const source = entry.text;
    const { command, script, env, readable } = await findInterpreter();
    const program = { command: [...command, script], warm: true, env, readable };
    if (target.main) return wholeProgram(program, entry, target);
    const settings = {
      names: topLevelSignatures(target).map(({ name }) => name),
      prelude: preludes?.[".py"],
      lenient: isReference,
    };
    return {
      program,
      load: requestLine({ load: source, ...settings }),
      precompile: {
        request: requestLine({ load: source, ...settings, precompile: true }),
        load: (compiled) => requestLine({ load: "", ...settings, compiled }),
      },
      fresh: "process",
      locate: (line) => ({ file: entry.name, line }),
    };
  },
  stumble,
  emptyReturn,
  selfTest: "def double(n):\n    return 2 * n\n",
};
