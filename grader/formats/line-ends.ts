// An exact comparison keeps every byte, so no program would match an answer that was saved on Windows.
import { importing } from "../messages/import.ts";
import { decodeText } from "../support/encoding.ts";
import { bytesOf, type Content, type ImportedCase, type ImportedProblem, shortList } from "./imported.ts";

const BOM = /^(\xef\xbb\xbf|\xff\xfe|\xfe\xff)/;

/**
 * Gives LF line ends and no BOM to each answer that was saved on Windows, and to its input, and notes which they were.
 * An input beside any other answer stays as it is, because that answer may depend on its bytes.
 */
export async function withUnixLineEnds(problem: ImportedProblem): Promise<ImportedProblem> {
  const cases: ImportedCase[] = [];
  const converted: string[] = [];
  for (const one of problem.cases) {
    if (one.output !== undefined && isFromWindows(await bytesOf(one.output))) {
      cases.push({ ...one, input: forUnix(one.input), output: forUnix(one.output) });
      converted.push(one.name);
    } else cases.push(one);
  }
  if (converted.length === 0) return problem;
  return { ...problem, cases, notes: [...problem.notes, (lang) => importing[lang].lineEnds(shortList(converted))] };
}

const hasBom = (bytes: Buffer): boolean => BOM.test(bytes.toString("latin1", 0, 3));

/** Tells whether bytes are text with a BOM or with CRLF. Without a BOM, a NUL marks binary data. */
function isFromWindows(bytes: Buffer): boolean {
  return hasBom(bytes) || (bytes.includes("\r\n") && !bytes.includes(0));
}

function forUnix(content: Content): Content {
  return async () => {
    const bytes = await bytesOf(content);
    if (!isFromWindows(bytes)) return bytes;
    if (hasBom(bytes)) return Buffer.from(decodeText(bytes));
    // Latin-1 maps each byte to one character and back, so the text keeps its encoding.
    return Buffer.from(bytes.toString("latin1").replace(/\r?\r\n/g, "\n"), "latin1");
  };
}
