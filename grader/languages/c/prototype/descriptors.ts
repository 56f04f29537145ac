// The descriptions of types that runner/typed.c goes by. Sizes and offsets are left to the compiler, so that a struct
// which a student defines may have other fields, another order, or wider types.

import { nodeClasses } from "../../../values/layout.ts";
import type { Form, NodesForm, StructForm } from "./form.ts";

/** Collects declarations for the top level of a file. Each name starts with `prefix`. */
export class Descriptors {
  readonly lines: string[] = [];
  private count = 0;

  constructor(private readonly prefix: string) {}

  newName(): string {
    return `${this.prefix}_${this.count++}`;
  }

  /** One name for a type, which can then stand wherever a type can. `declaration` writes it around that name. */
  alias(declaration: (name: string) => string): string {
    const name = this.newName();
    this.lines.push(`typedef ${declaration(name)};`);
    return name;
  }

  /** The address of the description of a type, which does not compile unless that type is of the form's sort. */
  describe(form: Form, type: string): string {
    const whole = `JUIZ_IS_WHOLE(${type})`;
    const isPointer = `JUIZ_CLASS(${type}) == 5 && !JUIZ_IS_ARRAY(${type})`;
    switch (form.kind) {
      case "number":
        if (form.scalar.sort === "real") return this.entry(type, `JUIZ_CLASS(${type}) == 8`, "JUIZ_REAL");
        return this.entry(type, whole, `(${type})-1 < 0 ? JUIZ_SIGNED : JUIZ_UNSIGNED`);
      case "bool":
        return this.entry(type, whole, "JUIZ_BOOL");
      case "char":
        return this.entry(type, whole, "JUIZ_CHAR");
      case "enum":
        return this.entry(type, whole, "JUIZ_ENUM", ...this.table(form.constants.map((name) => [name, name, "0"])));
      case "text":
        return this.entry(type, `sizeof(**(${type} *)0) == 1`, `JUIZ_IS_ARRAY(${type}) ? JUIZ_TEXT_ARRAY : JUIZ_TEXT`);
      case "items": {
        const kind = `JUIZ_IS_ARRAY(${type}) ? JUIZ_ITEMS : JUIZ_ITEMS_POINTER`;
        return this.entry(type, "1", kind, this.describe(form.of, this.target(type)), String(form.count));
      }
      case "pointer":
        return this.entry(type, isPointer, "JUIZ_POINTER", this.describe(form.to, this.target(type)));
      case "struct":
        return this.entry(type, "1", "JUIZ_STRUCT", ...this.table(this.fields(form, type)));
      case "nodes":
        return this.entry(type, isPointer, "JUIZ_LINK", this.outer(form, this.target(type)));
    }
  }

  private target(type: string): string {
    return this.alias((name) => `__typeof__(**(${type} *)0) ${name}`);
  }

  private fieldType(struct: string, field: string): string {
    return this.alias((name) => `__typeof__(((${struct} *)0)->${field}) ${name}`);
  }

  private require(condition: string): void {
    this.alias((name) => `juiz_char ${name}[${condition} ? 1 : -1]`);
  }

  private entry(type: string, condition: string, kind: string, ...rest: string[]): string {
    const name = this.newName();
    this.require(`(${condition})`);
    this.lines.push(`static const juiz_type ${name} = {${[kind, `sizeof(${type})`, ...rest].join(", ")}};`);
    return `&${name}`;
  }

  /** The members `of`, `count` and `fields` of a description. */
  private table(rows: [name: string, offset: string, type: string][]): string[] {
    const name = this.newName();
    const written = rows.map(([field, offset, type]) => `{${JSON.stringify(field)}, ${offset}, ${type}}`);
    this.lines.push(`static const juiz_field ${name}[] = {${written.join(", ")}};`);
    return ["0", String(rows.length), name];
  }

  private fields({ fields }: StructForm, type: string): [string, string, string][] {
    return fields.map(({ name, form }) => [
      name,
      `__builtin_offsetof(${type}, ${name})`,
      this.describe(form, this.fieldType(type, name)),
    ]);
  }

  /** The description of the struct that a list or a tree is passed as: its node, or its container. */
  private outer({ layout, node, container }: NodesForm, type: string): string {
    const classes = nodeClasses(layout);
    const holder = layout.container?.name ?? "";
    const nodeType = container ? this.target(this.fieldType(type, classes[holder]?.links[0] ?? "")) : type;
    const nodeName = this.newName();
    const define = (name: string, className: string, form: StructForm, struct: string): string => {
      const links = (classes[className]?.links ?? []).map((link): [string, string, string] => {
        this.require(`sizeof(*((${struct} *)0)->${link}) == sizeof(${nodeType})`);
        return [link, `__builtin_offsetof(${struct}, ${link})`, `&${nodeName}`];
      });
      const members = [...this.table([...this.fields(form, struct), ...links]), JSON.stringify(className)];
      this.lines.push(`const juiz_type ${name} = {JUIZ_NODE, sizeof(${struct}), ${members.join(", ")}};`);
      return `&${name}`;
    };
    // A node's links refer to its own description, so that is declared first.
    this.lines.push(`extern const juiz_type ${nodeName};`);
    const described = define(nodeName, layout.node, node, nodeType);
    return container ? define(this.newName(), holder, container, type) : described;
  }
}
