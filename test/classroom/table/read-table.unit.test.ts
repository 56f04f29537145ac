import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { readTable } from "../../../grader/classroom/table/read-table.ts";
import { folderWith } from "../../support/scratch.ts";

const read = (content) => readTable(join(folderWith({ "t.csv": content }), "t.csv"), (cells) => cells[0] === "Id");

it.each([
  ["utf-8", true, ",", "\n"],
  ["utf-16le", true, "\t", "\r\n"],
  ["windows-1252", false, ";", "\r"],
])("keeps what it takes to write back %s", (encoding, bom, delimiter, lineEnd) => {
  const text = 'Title\n\nId|Name\n1|"Sá\nJoão"\n2|\n'.replaceAll("|", delimiter).replaceAll("\n", lineEnd);
  const table = read(iconv.encode(text, encoding, { addBOM: bom }));
  expect(table).toMatchObject({ encoding, bom, delimiter, lineEnd, headerIndex: 2 });
  expect(table.rows.map(({ line, cells }) => [line, ...cells])).toEqual([
    [1, "Title"],
    [2, ""],
    [3, "Id", "Name"],
    [4, "1", "Sá\nJoão"],
    [6, "2", ""],
  ]);
});

it("obeys a sep= line, and keeps it", () => {
  expect(read("sep=|\nId|A,B\n").rows).toEqual([
    { line: 1, cells: ["sep=|"] },
    { line: 2, cells: ["Id", "A,B"] },
  ]);
});
