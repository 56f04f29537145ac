import type { GivenFile } from "../../../problem/signature.ts";
import { type CType, type Declared, mapNames, named, scalarOf } from "./c-type.ts";
import { type Definitions, parseDeclarations } from "./parse.ts";

const MOST_STEPS = 40;

/** A prototype does not fit what problem.yaml declares. The message gives the cause and the fix. */
export class Misfit extends Error {
  /** `lack` is what C has no form of, in the words of problem.yaml. */
  constructor(
    message: string,
    readonly lack?: string,
  ) {
    super(message);
  }
}

/** The types that some files define. Where two define one name, the earlier counts. */
export class Scope {
  constructor(private readonly files: Definitions[]) {}

  static of(files: Pick<GivenFile, "text">[]): Scope {
    return new Scope(files.map(({ text }) => parseDeclarations(text)));
  }

  before(other: Scope): Scope {
    return new Scope([...this.files, ...other.files]);
  }

  /** What a type is, behind any typedefs. The types inside it stay as they are written. */
  resolve(type: CType): CType {
    let found = type;
    for (let step = 0; step < MOST_STEPS && found.kind === "named" && !scalarOf(found); step++) {
      const next = this.find("typedefs", found.name);
      if (!next) break;
      found = next;
    }
    return found;
  }

  fieldsOf(type: CType): Declared[] | undefined {
    const found = this.resolve(type);
    return found.kind === "named" ? this.find("structs", found.name) : undefined;
  }

  constantsOf(type: CType): string[] | undefined {
    const found = this.resolve(type);
    return found.kind === "named" ? this.find("enums", found.name) : undefined;
  }

  /** The struct that problem.yaml names by its tag or its typedef, which may be that of a pointer to it. */
  structCalled(name: string): CType | undefined {
    const found = this.resolve(named(name));
    const meant = [named(name), ...(found.kind === "pointer" ? [found.to] : []), named(`struct ${name}`)];
    return meant.find((type) => this.fieldsOf(type));
  }

  /** The shortest way to write a type: by a typedef of it, if there is one. */
  briefly(type: CType): CType {
    const same = (one: CType, other: CType): boolean => {
      const [first, second] = [this.resolve(one), this.resolve(other)];
      if (first.kind === "pointer" && second.kind === "pointer") return this.sameStruct(first.to, second.to);
      return this.sameStruct(first, second);
    };
    const name = this.typedefNames().find((one) => same(named(one), type));
    if (name) return named(name);
    return type.kind === "pointer" && this.fieldsOf(type.to) ? { ...type, to: this.briefly(type.to) } : type;
  }

  sameStruct(one: CType, other: CType): boolean {
    return this.fieldsOf(one) !== undefined && this.fieldsOf(one) === this.fieldsOf(other);
  }

  /** A type that the compiler can read, where a struct with no tag is reached through a typedef. */
  spelled(type: CType): CType {
    return mapNames(type, (part) => {
      if (!part.name.includes("#")) return part;
      const [direct, pointer] = [this.briefly(part), this.briefly({ kind: "pointer", to: part })];
      return direct === part && pointer.kind === "named" ? named(`__typeof__(*(${pointer.name})0)`) : direct;
    });
  }

  /** Whether this is the name of a type, a macro or an enum's constant. */
  defines(name: string): boolean {
    const isConstant = this.files.some(({ enums }) => [...enums.values()].some((names) => names.includes(name)));
    return isConstant || (["typedefs", "structs", "enums", "macros"] as const).some((sort) => this.find(sort, name));
  }

  /** The value of an array's size, if it is a number or a macro for one. */
  numberIn(size: string): number | undefined {
    const digits = this.find("macros", size) ?? size;
    return /^[1-9]\d*$/.test(digits) ? Number(digits) : undefined;
  }

  private typedefNames(): string[] {
    return this.files.flatMap(({ typedefs }) => [...typedefs.keys()]);
  }

  private find<Sort extends keyof Definitions>(sort: Sort, name: string): ReturnType<Definitions[Sort]["get"]> {
    const holder = this.files.find((file) => file[sort].has(name));
    return holder?.[sort].get(name) as ReturnType<Definitions[Sort]["get"]>;
  }
}
