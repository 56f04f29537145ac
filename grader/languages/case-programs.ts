import { SandboxError } from "../sandbox/sandbox.ts";
import type { Built, CaseBuilder, CaseCode } from "./build.ts";
import type { Language, Target } from "./language.ts";
import type { Sources } from "./sources.ts";

/** The id of the language whose code a program in this one is given: its own, or else that of its subset. */
export function codeLanguageFor({ id, supersetOf }: Language, written: string[] = []): string | undefined {
  return [id, supersetOf].find((one) => one !== undefined && written.includes(one));
}

/** The programs that the cases which are code make with one submission. Each is built once, when it is first needed. */
export class CasePrograms implements CaseBuilder {
  private readonly programs = new Map<string, Built>();

  private constructor(
    private readonly id: string,
    private readonly build: (codes: string[]) => Promise<Built[]>,
  ) {}

  /** Undefined if the target has no code for this language. */
  static of(language: Language, sources: Sources, target: Target): CasePrograms | undefined {
    const id = codeLanguageFor(language, target.codeLanguages);
    const { driving } = language;
    return id && driving ? new CasePrograms(id, (codes) => driving.buildCases(codes, sources, target)) : undefined;
  }

  /** The program of a case that does nothing, which shows whether the sources compile by themselves. */
  empty(together: CaseCode[]): Promise<Built> {
    return this.programOf({ [this.id]: "" }, together);
  }

  async programOf(code: CaseCode, together: CaseCode[]): Promise<Built> {
    const own = code[this.id] as string;
    if (!this.programs.has(own)) {
      const codes = [...new Set([own, ...together.map((one) => one[this.id] as string)])];
      const unbuilt = codes.filter((one) => !this.programs.has(one));
      const built = await this.build(unbuilt).catch(withoutQuotes);
      for (const [index, one] of unbuilt.entries()) this.programs.set(one, built[index] as Built);
    }
    return this.programs.get(own) as Built;
  }
}

/** Keeps the first sentence of a failure of the machine. The rest is the compiler's, and may quote a hidden case. */
function withoutQuotes(error: unknown): never {
  throw error instanceof SandboxError ? new SandboxError(error.message.split(". ", 1)[0] ?? "") : error;
}
