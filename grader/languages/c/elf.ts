const MAGIC = "\x7fELF\x02\x01";
const LOADED_SEGMENT = 1;

/** The memory that a program's code and global variables reserve. It is 0 for anything but 64-bit little-endian ELF. */
export function imageBytes(file: Buffer): number {
  if (file.toString("latin1", 0, MAGIC.length) !== MAGIC) return 0;
  const wide = (at: number): number => Number(file.readBigUInt64LE(at));
  try {
    const size = file.readUInt16LE(0x36);
    const segments = Array.from({ length: file.readUInt16LE(0x38) }, (_, index) => wide(0x20) + index * size);
    return segments
      .filter((at) => file.readUInt32LE(at) === LOADED_SEGMENT)
      .reduce((sum, at) => sum + wide(at + 0x28), 0);
  } catch (error) {
    // The student's code made the file, so its tables may point outside it.
    if (error instanceof RangeError) return 0;
    throw error;
  }
}
