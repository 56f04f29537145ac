// What is read of a compiled program: 64-bit little-endian ELF, with DWARF 4 line tables. The student's code made it,
// so anything unexpected gives no answer.

/** The memory that its code and global variables reserve. */
export function imageBytes(file: Buffer): number {
  return tolerant(file, 0, () => {
    const headers = table(wide(file, 0x20), file.readUInt16LE(0x36), file.readUInt16LE(0x38));
    return headers.filter((at) => file.readUInt32LE(at) === 1).reduce((sum, at) => sum + wide(file, at + 0x28), 0);
  });
}

/** The addresses that a line of source became, from `start` up to but not including `end`. */
export interface LineSpan {
  start: number;
  end: number;
  line: number;
}

const MOST_TABLE_BYTES = 4 * 2 ** 20;

/** The lines of the source file with this name. */
export function lineSpans(file: Buffer, source: string): LineSpan[] {
  return tolerant(file, [], () => {
    const lines = section(file, ".debug_line");
    const spans: LineSpan[] = [];
    if (lines.length > MOST_TABLE_BYTES) return spans;
    for (let at = 0; at < lines.length; at += 4 + lines.readUInt32LE(at)) {
      const unit = lines.subarray(at, at + 4 + lines.readUInt32LE(at));
      if (unit.readUInt16LE(4) === 4) readUnit(new Reader(unit, 10), source, spans);
    }
    return spans;
  });
}

function tolerant<Answer>(file: Buffer, otherwise: Answer, read: () => Answer): Answer {
  if (file.toString("latin1", 0, 6) !== "\x7fELF\x02\x01") return otherwise;
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return otherwise;
    throw error;
  }
}

const wide = (file: Buffer, at: number): number => Number(file.readBigUInt64LE(at));
const table = (start: number, size: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => start + index * size);

function section(file: Buffer, name: string): Buffer {
  const headers = table(wide(file, 0x28), file.readUInt16LE(0x3a), file.readUInt16LE(0x3c));
  const content = (at: number): Buffer => file.subarray(wide(file, at + 0x18)).subarray(0, wide(file, at + 0x20));
  const names = content(headers[file.readUInt16LE(0x3e)] ?? -1);
  const header = headers.find(
    (at) => names.subarray(file.readUInt32LE(at)).toString("latin1", 0, name.length + 1) === `${name}\0`,
  );
  return header === undefined ? Buffer.alloc(0) : content(header);
}

class Reader {
  constructor(
    readonly data: Buffer,
    public at: number,
  ) {}

  byte(): number {
    return this.data.readUInt8(this.at++);
  }

  text(): string {
    const start = this.at;
    while (this.byte() !== 0);
    return this.data.toString("utf8", start, this.at - 1);
  }

  /** LEB128. */
  number(isSigned = false): number {
    let [value, weight, byte] = [0, 1, 0x80];
    for (; byte & 0x80; weight *= 128) {
      byte = this.byte();
      value += (byte & 0x7f) * weight;
    }
    return isSigned && byte & 0x40 ? value - weight : value;
  }
}

/** Runs a line number program: section 6.2 of the DWARF 4 standard. */
function readUnit(reader: Reader, source: string, spans: LineSpan[]): void {
  const { data } = reader;
  const [step, lineBase, lineRange, firstSpecial] = [
    data.readUInt8(10),
    data.readInt8(13),
    data.readUInt8(14),
    data.readUInt8(15),
  ];
  reader.at = 15 + firstSpecial;
  while (reader.text() !== "");
  const files = [""];
  for (let name = reader.text(); name !== ""; name = reader.text()) {
    files.push(name);
    for (let field = 0; field < 3; field++) reader.number();
  }
  let row = { address: 0, file: 1, line: 1 };
  let last: typeof row | undefined;
  const emit = (): void => {
    if (last && files[last.file] === source) spans.push({ start: last.address, end: row.address, line: last.line });
    last = { ...row };
  };
  const advance = (code: number): number => Math.floor((code - firstSpecial) / lineRange) * step;
  while (reader.at < data.length) {
    const code = reader.byte();
    if (code >= firstSpecial) {
      row.address += advance(code);
      row.line += lineBase + ((code - firstSpecial) % lineRange);
      emit();
    } else if (code === 0) {
      const end = reader.number() + reader.at;
      const extended = reader.byte();
      if (extended === 2) row.address = wide(data, reader.at);
      if (extended === 1) {
        emit();
        [row, last] = [{ address: 0, file: 1, line: 1 }, undefined];
      }
      reader.at = end;
    } else if (code === 1) emit();
    else if (code === 2) row.address += reader.number() * step;
    else if (code === 3) row.line += reader.number(true);
    else if (code === 4) row.file = reader.number();
    else if (code === 8) row.address += advance(255);
    else if (code === 9) row.address += reader.byte() + 256 * reader.byte();
    else for (let left = data.readUInt8(15 + code); left > 0; left--) reader.number();
  }
}
