// The images and formulas in an instructor's Markdown, which can be wrong in ways that plain text cannot.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { extname, isAbsolute, join, normalize, sep } from "node:path";
import { type Problem, ProblemError } from "../problem/problem.ts";
import { isInside } from "../sandbox/exposure.ts";
import { decodeText } from "../support/encoding.ts";
import { tokensIn } from "./markdown.ts";
import { mathMl } from "./maths.ts";

export interface Image {
  /** Relative to the problem's folder. */
  path: string;
  mediaType: string;
  bytes: Buffer;
}

const MAX_IMAGE_BYTES = 5 * 2 ** 20;
const MEDIA_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".svg": "image/svg+xml",
};

/** Throws a `ProblemError` for a wrong formula or image in either language. Gives the images by their address. */
export function checkStatement(problem: Problem): Map<string, Image> {
  const texts = Object.values(problem.statement);
  for (const { content, markup } of texts.flatMap((text) => tokensIn(text, "math"))) {
    try {
      mathMl(content, markup === "$$");
    } catch (error) {
      const cause = (error as { rawMessage?: string }).rawMessage ?? String(error);
      const fix = "Mend it, or write \\$ for a plain dollar sign.";
      throw fault(problem, content, `the formula ${markup}${content}${markup} is not valid TeX (${cause}). ${fix}`);
    }
  }
  const addresses = texts.flatMap((text) => tokensIn(text, "image")).map((token) => String(token.attrGet("src")));
  const files = addresses.filter((address) => !address.startsWith("data:"));
  return new Map(files.map((address) => [address, readImage(problem, decoded(address))]));
}

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function readImage(problem: Problem, name: string): Image {
  const refuse = (cause: string): ProblemError => fault(problem, name, `the image ${name} ${cause}`);
  const outside = "is outside the problem's folder. Put a copy there, and name that.";
  const path = normalize(name.replaceAll("\\", "/"));
  if (/^[a-z][a-z\d+.-]*:/i.test(name) || isAbsolute(path) || path.split(sep)[0] === "..") throw refuse(outside);
  const mediaType = MEDIA_TYPES[extname(path).toLowerCase()];
  if (!mediaType) throw refuse(`is of an unknown kind. Use one of ${Object.keys(MEDIA_TYPES).join(", ")}.`);
  const file = join(problem.folder, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw refuse(`is not in ${problem.folder}. Add it, or mend its name.`);
  if (!isInside(realpathSync(file), realpathSync(problem.folder))) throw refuse(outside);
  if (stats.size > MAX_IMAGE_BYTES) throw refuse("is over the limit of 5 MB. Make it smaller.");
  return { path, mediaType, bytes: readFileSync(file) };
}

function fault({ folder }: Problem, typed: string, cause: string): ProblemError {
  const file = join(folder, "problem.yaml");
  const start = typed.trim().split("\n")[0] ?? "";
  const lines = decodeText(readFileSync(file)).split("\n");
  const line = lines.findIndex((text) => text.includes(start)) + 1;
  return new ProblemError({ file, line: line || undefined }, `statement: ${cause}`);
}
