import { expect, it } from "vitest";
import { handedIn, inFolder, PYTHON, sumFiles } from "../support/several-files.ts";
import { sharedSite } from "../support/web.ts";
import { zipOf } from "../support/zips.ts";

const site = await sharedSite(inFolder("sum", sumFiles({ visibility: "open" })));
const student = await site.user("sample-1");
const send = (body, path = "/submissions") => student.ask("POST", path, { problem: "sum", ...body });
const FAULTY = { "calc.py": "def add(a, b):\n    return a / 0\n", "spare.py": "(", "main.py": PYTHON["main.py"] };

it("stores several files, judges them again, and shows the faulty line in its file", async () => {
  const { id } = (await send(handedIn(FAULTY))).body;
  const result = { location: { file: "calc.py", line: 2 }, files: ["main.py", "calc.py"] };
  const first = await student.done(id);
  expect(first).toMatchObject({ filename: "main.py", source: FAULTY["main.py"], result });
  expect(first.result.message).toContain("on line 2 of calc.py");
  expect(first.files.map(({ filename }) => filename)).toEqual(["main.py", "calc.py", "spare.py"]);
  const staff = await site.user("sample-staff", "instructor");
  expect((await staff.ask("POST", "/rejudgings", { submission: id })).body).toEqual({ queued: 1 });
  expect((await student.done(id)).result).toMatchObject(result);
  const page = await fetch(`${site.url}/submissions/${id}`, { headers: { authorization: `Bearer ${student.token}` } });
  expect((await page.text()).match(/<li class="faulty".*?<\/li>/g)).toEqual([expect.stringContaining("a / 0")]);
});

it("takes a zip, and keeps only its code", async () => {
  const zip = await zipOf({ ...inFolder("work", PYTHON), "work/notes.txt": "Mine", "__MACOSX/work/._main.py": "\0" });
  const sent = { filename: "work.zip", source: zip.toString("base64"), encoding: "base64" };
  expect((await send(sent, "/unpackings")).body).toEqual({ language: "python", ...handedIn(PYTHON) });
  const run = await student.done((await send(sent, "/runs")).body.id, "/runs");
  expect(run.result.verdict).toBe("accepted");
});

it.each([
  [{ files: [] }, 400, /files/],
  [{ filename: "a.py" }, 400, /source/],
  [{ ...handedIn(PYTHON), filename: "a.py" }, 400, /filename/],
  [{ ...handedIn(PYTHON), encoding: "base64" }, 400, /files\.0\.source/],
  [handedIn({ "a.py": "print(1)", "./a.py": "print(2)" }), 400, /a\.py is the name of two files/],
  [handedIn({ ...PYTHON, "Calc.py": "x = 1" }), 400, /Calc\.py and calc\.py count as the same name/],
  [handedIn({ ...PYTHON, "../up.py": "x = 1" }), 400, /up\.py: its path leads out/],
  [handedIn({ "a.zip": "damaged" }), 400, /the zip is damaged/],
  [handedIn({ "a.txt": "1", "b.txt": "2" }), 400, /in no language/],
  [handedIn(Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`m${n}.py`, "1"]))), 413, /200 files/],
  [handedIn({ ...PYTHON, "table.py": "#".repeat(500_000) }), 413, /together/],
])("refuses bad files, and stores nothing (%#)", async (body, status, error) => {
  const count = async () => (await student.ask("GET", "/submissions")).body.length;
  const before = await count();
  expect(await send(body)).toMatchObject({ status, body: { error: expect.stringMatching(error) } });
  expect(await count()).toBe(before);
});
