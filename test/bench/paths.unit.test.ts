// The benchmarks ask for every page, and CI does not run them. So a new kind of id must fail here.
import { expect, it } from "vitest";
import { pagePaths } from "./sections/department.ts";
import { staffPaths } from "./sections/staff.ts";

const unfilled = (paths) => paths.filter((path) => /undefined|:/.test(path));

it("has an id for each route that the staff benchmark reads", () => {
  expect(unfilled(staffPaths({ assignment: "a", submission: "s", user: "u" }))).toEqual([]);
});

it("has an id for each page that the department benchmark opens", async () => {
  const rows = Array(8).fill({ id: "id", username: "sample", submission: "s", judged: 0 });
  const seeded = { course: "c", student: "token", students: rows, assignments: rows, ask: async () => rows };
  expect(unfilled(await pagePaths(seeded))).toEqual([]);
});
