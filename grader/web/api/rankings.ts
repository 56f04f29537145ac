import * as z from "zod";
import { setUnfrozen } from "../../service/assignments/edit.ts";
import { readRanking } from "../../service/rankings/ranking.ts";
import { api } from "../route.ts";
import { bySection } from "./fields.ts";

const cell = z.object({
  points: z.number().describe("ICPC: 1 when solved. IOI: the best score, times the problem's weight"),
  solved: z.boolean(),
  tries: z.int(),
  pending: z.int(),
  minute: z.int().nullable().describe("ICPC: when it was solved, from the opening"),
});

const row = z.object({
  rank: z.int(),
  name: z.string(),
  you: z.boolean(),
  points: z.number(),
  penalty: z.int().describe("In minutes"),
  cells: z.array(cell).describe("In the order of the problems"),
});

export const rankingsApi = [
  api({
    method: "get",
    path: "/assignments/:id/ranking",
    needs: "take-part",
    summary: "A contest's ranking. A student gets it as it was at the freeze",
    query: bySection,
    answer: z.object({
      title: z.string(),
      kind: z.enum(["icpc", "ioi"]),
      timeZone: z.string(),
      state: z.enum(["live", "frozen", "withheld"]).describe("For students. Instructors always get the live rows"),
      freezesAt: z.iso.datetime().nullable(),
      unfrozen: z.boolean(),
      problems: z.array(z.string()),
      rows: z.array(row),
    }),
    handle: ({ service, visitor, param }) => readRanking(service.db, visitor, param("id")),
  }),
  api({
    method: "patch",
    path: "/assignments/:id/ranking",
    needs: "run-assignments",
    summary: "Unfreeze a ranking, or freeze it again",
    body: z.strictObject({ unfrozen: z.boolean() }),
    status: 204,
    handle: ({ service, visitor, param, body }) => setUnfrozen(service.db, visitor, param("id"), body.unfrozen),
  }),
];
