import { buffer } from "node:stream/consumers";
import yazl from "yazl";

/** A zip's bytes. A file is its content, or `{ content, ...yazl's options }`. */
export function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [name, file] of Object.entries(files)) {
    const { content, ...options } = file.content === undefined ? { content: file } : file;
    zip.addBuffer(Buffer.from(content), name, options);
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** Swaps bytes for as many others, to make what yazl would refuse to. */
export function patched(zip, from, to) {
  return Buffer.from(zip.toString("latin1").replaceAll(from, Buffer.from(to).toString("latin1")), "latin1");
}

/** Changes the first record of a zip's directory. */
export function withRecord(zip, change) {
  change(zip.subarray(zip.readUInt32LE(zip.length - 6)));
  return zip;
}
