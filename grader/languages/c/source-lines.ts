import type { Sandbox } from "../../sandbox/sandbox.ts";
import { runTool } from "../../sandbox/tool.ts";
import type { Location } from "../sources.ts";
import { type Layout, sourceAt } from "./layout.ts";
import type { Compiler } from "./toolchain.ts";

const LIMITS = { cpuMs: 5000, idleMs: 5000 };

type Places = Map<bigint, Location>;

/** Turns a program's addresses into lines of its sources with addr2line, which runs confined since it reads their file. */
export class SourceLines {
  /** By address, the answer of the run that was asked about it. A crash comes again and again while an input shrinks. */
  private readonly asked = new Map<bigint, Promise<Places>>();

  constructor(
    private readonly program: Buffer,
    private readonly layout: Layout,
    private readonly compiler: Compiler,
    private readonly sandbox: Sandbox,
  ) {}

  /** The places of those addresses that lie in the sources. It gives none if addr2line is absent or fails. */
  async at(addresses: bigint[]): Promise<Location[]> {
    const unknown = [...new Set(addresses)].filter((address) => !this.asked.has(address));
    if (unknown.length > 0) {
      const answer = this.ask(unknown).catch((): Places => new Map());
      for (const address of unknown) this.asked.set(address, answer);
    }
    const places = await Promise.all(addresses.map(async (address) => (await this.asked.get(address))?.get(address)));
    return places.filter((place) => place !== undefined);
  }

  private async ask(addresses: bigint[]): Promise<Places> {
    const { addr2line, env, libraries } = this.compiler;
    if (!addr2line) return new Map();
    const { stdout } = await runTool(this.sandbox, {
      command: [addr2line, "--addresses", "--inlines", "-e", "program", ...addresses.map((one) => one.toString(16))],
      env,
      readable: [addr2line, ...libraries],
      files: { program: this.program },
      limits: LIMITS,
    });
    return this.read(stdout);
  }

  /** Each address is followed by its place, and then by those of the calls that were inlined. The first in the sources counts. */
  private read(said: string): Places {
    const places: Places = new Map();
    let address = -1n;
    for (const text of said.split("\n")) {
      if (/^0x[\da-f]+$/.test(text)) address = BigInt(text);
      const [, path, line] = /^(.+):([1-9]\d*)(?: \(discriminator \d+\))?$/.exec(text) ?? [];
      const file = path && sourceAt(this.layout, path, this.compiler.readable);
      if (file && !places.has(address)) places.set(address, { file, line: Number(line) });
    }
    return places;
  }
}
