import type { Translated } from "../messages/lang.ts";
import { InstructorModule, named } from "../problem/instructor-module.ts";
import { camelCase, type Input, type Signature } from "../problem/problem.ts";
import { tag } from "../values/conform.ts";
import { toNative } from "../values/native.ts";
import type { Value } from "../values/value.ts";

export type Ruling = { ok: true } | { ok: false; why?: Translated };

/** A problem's checker.ts, which rules on an answer that has the right type and is not the reference's. */
export class Checker {
  private constructor(private readonly module: InstructorModule) {}

  static async load(file: string, functions: Signature[]): Promise<Checker> {
    const checker = new Checker(await InstructorModule.load(file));
    if (functions.some((signature) => checker.covers(signature))) return checker;
    const names = functions.map(({ name }) => camelCase(name)).join(", ");
    throw checker.module.fault(`exports no function that Juiz uses. Export one of: ${names}.`);
  }

  covers({ name }: Signature): boolean {
    return typeof named(this.module.exports, name) === "function";
  }

  rule({ signature, args }: Input, answer: Value, expected: Value): Ruling {
    const { name, params, returns } = signature;
    const check = named(this.module.exports, name) as (...given: unknown[]) => unknown;
    const given = Object.fromEntries(
      params.map((param, index) => [param.name, toNative(tag(param.type, args[index] ?? null))]),
    );
    const said = this.module.guard(() =>
      check(toNative(tag(returns, answer)), given, toNative(tag(returns, expected))),
    );
    if (typeof said === "boolean") return { ok: said };
    const { en, pt } = typeof said === "string" ? { en: said, pt: undefined } : Object(said);
    if (typeof (en ?? pt) === "string") return { ok: false, why: { en: en && String(en), pt: pt && String(pt) } };
    throw this.module.fault(`expected ${camelCase(name)} to return true, false or { en, pt }, found ${String(said)}.`);
  }
}
