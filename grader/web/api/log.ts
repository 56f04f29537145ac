import { z } from "zod";
import { changeLog } from "../../messages/change-log.ts";
import { readLog, readServerLog } from "../../service/changes/read-log.ts";
import { api } from "../route.ts";
import { bySection, id, instant } from "./fields.ts";

export const logFilter = bySection.extend({
  username: id.optional().describe("Whose mark or role it is"),
  assignment: id.optional(),
  kind: id.optional(),
  after: id.optional().describe("The id of the last entry on the page before"),
  limit: z.coerce.number().int().min(1).max(1000).optional(),
});

const entries = z.array(
  z.object({
    id: z.string(),
    at: instant,
    kind: z.string().describe(`So far: ${Object.keys(changeLog.en.kinds).join(", ")}`),
    author: z.string().nullable().describe("Null for Juiz itself, or someone at its terminal"),
    username: z.string().nullable(),
    name: z.string().nullable(),
    assignment: z.string().nullable(),
    assignmentTitle: z.string().nullable(),
    details: z.record(z.string(), z.unknown()).describe("A value that was replaced is { from, to }"),
  }),
);

export const logApi = [
  api({
    method: "get",
    path: "/log",
    needs: "read-log",
    summary: "The course's changes of marks and roles, the newest first",
    query: logFilter,
    answer: entries,
    handle: ({ service, visitor, query }) => readLog(service.db, visitor, query),
  }),
  api({
    method: "get",
    path: "/server-log",
    needs: "administer",
    outsideCourses: true,
    summary: "What administrators did outside any one course, the newest first",
    query: logFilter.omit({ section: true, assignment: true }),
    answer: entries,
    handle: ({ service, query }) => readServerLog(service.db, query),
  }),
];
