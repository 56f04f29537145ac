// Gives its fields to each type that names one of the problem's classes.

import { ProblemError } from "../../problem/problem.ts";
import { declarationOf } from "../../problem/read-object.ts";
import { readType } from "../../problem/read-type.ts";
import type { Signature } from "../../problem/signature.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { entriesOf, textOf } from "../../problem/yaml/node.ts";
import { child, isTrue, listOf, unexpected } from "../../problem/yaml-tree.ts";
import { closest } from "../../support/text.ts";
import { parseInterval } from "../../values/interval.ts";
import { withItems } from "../../values/links.ts";
import { holdsObject, isObject, type ObjectType, objectsIn, STEPS } from "../../values/objects.ts";
import { layoutOf, someType, type Type } from "../../values/type.ts";
import { memberNodes } from "./read-structure.ts";

const USUAL_STEPS = parseInterval("0..6");
const TEXT_FORM = "__str__";

type Member = ReturnType<typeof memberNodes>[number];

/** An argument becomes the record of what makes it. An answer, or an argument after a call, becomes that of what it shows. */
export function resolveObjects(signatures: Signature[], root: YamlNode): void {
  const classes = new Classes(child(root, "classes"));
  for (const { params, returns, changes } of signatures) {
    classes.resolve(returns, "seen");
    for (const param of params) {
      if (changes.includes(param.name) && holdsObject(param.type)) param.after = classes.seenCopy(param.type);
      classes.resolve(param.type, "made");
    }
  }
}

class Classes {
  /** The declarations that are being resolved, outermost first. */
  private readonly open: YamlNode[] = [];

  constructor(private readonly all: YamlNode | undefined) {}

  resolve(type: Type, use: "made" | "seen"): Type {
    for (const object of objectsIn([type])) this.fill(object, declarationOf(object), use);
    return type;
  }

  seenCopy(type: Type): Type {
    if (isObject(type)) return this.fill({ ...type }, declarationOf(type), "seen");
    if (type.kind === "tuple")
      return withItems(
        type,
        type.items.map((item) => this.seenCopy(item)),
      );
    if (type.kind === "dict") return { ...type, values: this.seenCopy(type.values) };
    return "of" in type ? { ...type, of: this.seenCopy(type.of) } : type;
  }

  private fill(type: ObjectType, declaration: YamlNode, use: "made" | "seen"): ObjectType {
    const own = child(this.all, type.className);
    if (!own) throw this.unknown(type.className, declaration);
    if (this.open.some(({ start }) => start === declaration.start)) {
      const fix =
        use === "made" ? "Leave it out of `steps`, or use a case with `code`." : "Give it other `compared` members.";
      throw new ProblemError(declaration, `this ${type.className} holds another without end. ${fix}`);
    }
    this.open.push(declaration);
    const parts = use === "made" ? this.made(own, declaration) : this.seen(type.className, own, declaration);
    this.open.pop();
    if (parts.items.some((item) => someType(item, (part) => part.kind === "function" || layoutOf(part) !== undefined)))
      throw unexpected(declaration, "a class that is made and compared without a linked list, a tree or a function");
    return Object.assign(type, parts);
  }

  private made(own: YamlNode, declaration: YamlNode): Pick<ObjectType, "fields" | "items" | "object"> {
    const narrower = child(declaration, "params");
    const params = entriesOf(child(own, "params")).map(([key, node]): [string, YamlNode] => [textOf(key), node]);
    const stray = entriesOf(narrower).find(([key]) => !params.some(([name]) => name === textOf(key)));
    if (stray) throw unexpected(stray[0], `one of the parameters ${params.map(([name]) => name).join(", ")}`);
    if (params.some(([, node]) => isTrue(child(node, "keyword"))))
      throw unexpected(declaration, "a class whose constructor takes no argument by `keyword`");
    const fields = params.map(([name]) => name);
    const items = params.map(([name, node]) => this.part(child(narrower, name) ?? node, declaration));
    const options = listOf(child(declaration, "steps")).map((name) => this.step(own, name));
    const steps: Type = { kind: "list", of: { kind: "variant", options }, length: USUAL_STEPS };
    const object = { use: "made" as const };
    return options.length > 0
      ? { fields: [...fields, STEPS], items: [...items, steps], object }
      : { fields, items, object };
  }

  private step(own: YamlNode, name: YamlNode): { name: string; params: string[]; type: Type } {
    const methods = memberNodes(own, this.all).filter(({ isAttribute }) => !isAttribute);
    const { node } = this.named(methods, name, "one of the class's methods");
    const params = entriesOf(child(node, "params"));
    const items = params.map(([, type]) => this.part(type, name));
    return { name: textOf(name), params: params.map(([key]) => textOf(key)), type: { kind: "tuple", items } };
  }

  private seen(className: string, own: YamlNode, use: YamlNode): Pick<ObjectType, "fields" | "items" | "object"> {
    const readable = memberNodes(own, this.all).filter(
      ({ node, isAttribute }) =>
        isAttribute || (child(node, "returns") && entriesOf(child(node, "params")).length === 0),
    );
    const listed = listOf(child(own, "compared"));
    const members =
      listed.length > 0
        ? listed.map((name) => this.named(readable, name, "an attribute, or a method that only returns a value"))
        : readable.filter(({ name, isAttribute }) => isAttribute || name === TEXT_FORM);
    if (members.length === 0) {
      const fix = `Give ${className} \`attributes\`, or list some of its methods under \`compared\`.`;
      throw new ProblemError(use, `there is nothing to compare this ${className} by. ${fix}`);
    }
    const typeOf = ({ node, isAttribute }: Member): YamlNode => (isAttribute ? node : (child(node, "returns") ?? node));
    return {
      fields: members.map(({ name }) => name),
      items: members.map((member) => this.resolve(withoutBounds(typeOf(member)), "seen")),
      object: { use: "seen", attributes: members.filter(({ isAttribute }) => isAttribute).map(({ name }) => name) },
    };
  }

  /** A type inside an object can name no parameter, so one that does is refused with a fix that suits it. */
  private part(node: YamlNode, user: YamlNode): Type {
    let type: Type;
    try {
      type = readType(node, []);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      const fix = "Give it fixed bounds, there or under `params` here.";
      throw new ProblemError(
        user,
        `the type on line ${error.line} names another parameter, which an object's cannot. ${fix}`,
      );
    }
    return this.resolve(type, "made");
  }

  private named(members: Member[], name: YamlNode, expected: string): Member {
    const member = members.find((one) => one.name === textOf(name));
    if (member) return member;
    throw unexpected(name, expected, `Those are: ${members.map((one) => one.name).join(", ") || "none"}.`);
  }

  private unknown(name: string, declaration: YamlNode): ProblemError {
    const names = entriesOf(this.all).map(([key]) => textOf(key));
    const meant = closest(name, names);
    const fix = meant ? `Did you mean ${meant}?` : "Types are in small letters, such as int or str.";
    return new ProblemError(declaration, `expected a type or one of the problem's \`classes\`, found ${name}. ${fix}`);
  }
}

/** What an object shows is only compared, so its constraints are left out. They may name the constructor's parameters. */
function withoutBounds(node: YamlNode): Type {
  const bounds = ["range", "length", "index", "rows", "cols"];
  const bare = (part: YamlNode, isType: boolean): YamlNode => {
    if (part.kind === "list") return { ...part, items: part.items.map((item) => bare(item, true)) };
    if (part.kind !== "map") return part;
    const kept = part.entries.filter(([key]) => !isType || !bounds.includes(textOf(key)));
    return {
      ...part,
      entries: kept.map(([key, value]) => [key, bare(value, !isType || !["fields", "items"].includes(textOf(key)))]),
    };
  };
  return readType(bare(node, true), []);
}
