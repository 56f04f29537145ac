// Generates the code that makes an object of a student's class, and takes a request's steps on it.

import { typesOf } from "../../../problem/calls.ts";
import type { Signature } from "../../../problem/signature.ts";
import { type ClassSignature, constructorOf, type Method, membersOf, needsObject } from "../../../problem/signature.ts";
import { afterType } from "../../../values/objects.ts";
import { layoutOf, someType } from "../../../values/type.ts";
import { callDefinitions, reading, shapeName } from "../cpp-signature.ts";
import { type CallSource, identifier, NOTE_FRAME } from "../functions.ts";
import { needsPlan } from "../prototype/plan.ts";
import { memberAccess, memberIdentifier } from "./members.ts";

/** The code for one member. */
interface Part {
  code: string;
  definitions: string;
}

/** The compiler takes each member's code for a file of this name, so its errors tell which members do not fit. */
const fileOf = (index: number): string => `juiz-call-${index}.h`;
const NAMED_FILE = /juiz-call-(\d+)\.h/g;
const CONSTRUCTOR = 0;

/** `unfit` has the positions, in `membersOf`, of the methods that do not compile. A case that uses one fails alone. */
export function classCall(signature: ClassSignature, unfit: number[] = []): CallSource {
  const members = membersOf(signature);
  const parts = [
    constructorPart(signature),
    ...signature.methods.map((method, index) =>
      unfit.includes(index + 1) ? unfitPart(signature, method) : stepPart(method),
    ),
  ];
  const placed = (key: keyof Part): string[] => parts.map((part, index) => `#line 1 "${fileOf(index)}"\n${part[key]}`);
  const [construction, ...steps] = placed("code");
  const isTyped = members.some(needsPlan);
  // Nodes may be the caller's or the object's, so no leak is looked for where any are passed.
  const hasNodes = members.flatMap(typesOf).some((type) => someType(type, (part) => layoutOf(part) !== undefined));
  const code = `${isTyped ? NOTE_FRAME : ""}
juiz_calling();
${construction}
juiz_put("[");
for (juiz_more(), juiz_open(); juiz_more(); juiz_more(), juiz_skip_past('}')) {
const juiz_char *juiz_step = juiz_read_text(0);
juiz_open();
${steps.join("\n")}
#line 1 "${fileOf(CONSTRUCTOR)}"
}
${needsObject(signature) ? "delete juiz_object;" : ""}
${hasNodes ? "juiz_reading();" : ""}
juiz_put("]"), juiz_answered("steps");`;
  return {
    signature: { ...constructorOf(signature), raises: members.flatMap(({ raises }) => raises) },
    code,
    isTyped,
    definitions: placed("definitions").join("\n"),
    narrowed(said) {
      const refused = Array.from(said.matchAll(NAMED_FILE), ([, index]) => Number(index));
      const isNew = refused.some((index) => !unfit.includes(index));
      return isNew && !refused.includes(CONSTRUCTOR) ? classCall(signature, [...unfit, ...refused]) : undefined;
    },
  };
}

const readArguments = ({ params }: Signature, prefix: string): string =>
  params.map(({ type }, index) => `auto ${prefix}${index} = ${reading(type)};`).join("\n");
const variablesOf = ({ params }: Signature, prefix: string): string[] => params.map((_, index) => prefix + index);

/** The constructor's arguments live as long as the object, which may keep a reference to one. */
function constructorPart(signature: ClassSignature): Part {
  const made = constructorOf(signature);
  const kind = `::${identifier(signature.name)}`;
  const making = `juiz_object = new ${kind}(${variablesOf(made, "juiz_given_").join(", ")});`;
  const caught = `try { ${making} } catch (...) { juiz_put_exception(), juiz_answered("raised"); return; }`;
  const lines = needsObject(signature)
    ? [readArguments(made, "juiz_given_"), made.raises.length > 0 ? caught : making]
    : [];
  return { code: [`${kind} *juiz_object = 0;`, ...lines].join("\n"), definitions: callDefinitions(made) };
}

function stepPart(method: Method): Part {
  const { params, returns, changes, raises } = method;
  const access = memberAccess(method, "juiz_object", variablesOf(method, "juiz_"));
  const changed = params.flatMap((param, index) =>
    changes.includes(param.name)
      ? `juiz_put("\\"${index}\\":"), ${shapeName(afterType(param))}::put(juiz_${index})`
      : [],
  );
  // The call is made before anything is written, so an exception leaves no half of a reply behind.
  const answer = `${returns.kind === "none" ? "" : "auto &&juiz_result = "}${access.code};
juiz_put("{\\"returns\\":"), ${returns.kind === "none" ? 'juiz_put("null")' : `${shapeName(returns)}::put(juiz_result)`};
${changed.length > 0 ? `juiz_put(",\\"changed\\":{"), ${changed.join(', juiz_put(","), ')}, juiz_put("}");` : ""}
juiz_put("},");`;
  const listed = raises.map((name) => `juiz_put_if_raised(${JSON.stringify(name)})`).join(" || ");
  const guarded = raises.length > 0 ? `try {\n${answer}\n} catch (...) { if (!(${listed})) throw; }` : answer;
  return {
    code: branch(method, `${readArguments(method, "juiz_")}\n${guarded}`),
    definitions: callDefinitions(method) + access.definition,
  };
}

/** `juiz_before` drops the steps that were written. */
function unfitPart(owner: ClassSignature, method: Method): Part {
  const found = JSON.stringify(`${identifier(owner.name)}::${memberIdentifier(method.name)}`);
  const code = `juiz_before(0), juiz_put_text(${found}, -1), juiz_answered("unfit"), juiz_reading();\nreturn;`;
  return { code: branch(method, code), definitions: "" };
}

function branch({ name }: Method, code: string): string {
  return `if (juiz_is(juiz_step, ${JSON.stringify(name)})) {\n${code}\n}`;
}
