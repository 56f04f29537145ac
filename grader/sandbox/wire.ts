// What the grader and a supervisor (host/supervisor.py, host/report.py) put in their messages.
import { decodeBytes } from "../support/bytes.ts";
import type { Ending, Execution, Files, Measurement, Program } from "./sandbox.ts";

/** One measurement. Its reply, output, standard error and files follow one another in the message's body. */
export type Row = [
  ending: Ending,
  status: number,
  cpuMs: number,
  idleMs: number,
  memoryKb: number,
  replyBytes: number,
  stdoutBytes: number,
  stderrBytes: number,
  extras: { files?: [name: string, bytes: number][] } & Pick<
    Measurement,
    "printedAtWaits" | "removedFiles" | "openFiles" | "isCluttered"
  >,
];

const EMPTY = Buffer.alloc(0);

/** Gathers the blocks of bytes of one message. Each method returns what stands for them in the header. */
export class Blocks {
  constructor(readonly all: Buffer[] = []) {}

  add(block: Buffer = EMPTY): number {
    return this.all.push(block) - 1;
  }

  /** A file that several requests are given is sent once. */
  addFiles(files: Files | undefined): [name: string, position: number][] | null {
    if (!files) return null;
    return Object.entries(files).map(([name, data]) => {
      const position = this.all.indexOf(data);
      return [name, position < 0 ? this.add(data) : position];
    });
  }

  addProgram({ files, confinedCommand, command, ...rest }: Program): object {
    return { program: { ...rest, command: confinedCommand ?? command }, programFiles: this.addFiles(files) };
  }

  addExecution({ stdin, request, files, args = [], lineByLine = false, pieceEnds }: Partial<Execution>): object {
    return {
      stdin: this.add(stdin),
      request: this.add(request),
      files: this.addFiles(files),
      args,
      lineByLine,
      pieceEnds,
    };
  }
}

export function readMeasurements(rows: Row[], body: Buffer): Measurement[] {
  let offset = 0;
  const take = (bytes: number): Buffer => {
    offset += bytes;
    return body.subarray(offset - bytes, offset);
  };
  const text = (bytes: number): string => (bytes === 0 ? "" : decodeBytes(take(bytes)));
  return rows.map(([ending, status, cpuMs, idleMs, memoryKb, reply, stdout, stderr, { files, ...facts }]) => {
    const measurement: Measurement = {
      ending,
      status,
      cpuMs,
      idleMs,
      memoryKb,
      reply: text(reply),
      stdout: text(stdout),
      stderr: text(stderr),
      ...facts,
    };
    if (files) measurement.files = Object.fromEntries(files.map(([name, bytes]) => [name, take(bytes)]));
    return measurement;
  });
}
