import type { Why } from "../../messages/intake.ts";

/** Something found in a folder or a zip. It holds no contents. */
export interface Item {
  /** From the top of the submissions, in composed Unicode form. */
  path: string[];
  /** A `repository` is a `.git` folder, whose contents are not listed. */
  kind: "file" | "folder" | "repository";
  /** Why it cannot be graded, whatever its name. */
  refusal?: Why;
  /** What kept the machine from looking inside a folder or a zip. */
  failure?: unknown;
  /** It is code that was taken out of a notebook or of online text. */
  extracted?: boolean;
  size?: number;
  modifiedAt?: string;
  /** Its first bytes, up to `most`. */
  read(most: number): Promise<Buffer>;
}

/** The fault is in what was handed in. Any other error is the machine's. */
export class BadFileError extends Error {
  constructor(readonly why: Why) {
    super("refused");
  }
}

export const MEGABYTE = 2 ** 20;

export const fileOf = ({ path }: Item): string => path.join("/");

export const nameOf = ({ path }: Item): string => path.at(-1) ?? "";

export const isZip = (item: Item): boolean => item.kind === "file" && /\.zip$/i.test(nameOf(item));

export const isNotebook = (name: string): boolean => /\.ipynb$/i.test(name);

export function causeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? (error as Error).message;
}
