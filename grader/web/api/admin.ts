// What an administrator does across courses.

import { z } from "zod";
import { usernameOf } from "../../service/accounts/users.ts";
import { refuseDepartment } from "../../service/courses/course.ts";
import { erasePerson } from "../../service/people/erase.ts";
import { exportPerson } from "../../service/people/export.ts";
import { findPeople } from "../../service/people/search.ts";
import { folderProblems, giveProblem } from "../../service/problems/offered.ts";
import { COURSE_ROLES } from "../../service/storage/course-tables.ts";
import { api, forAdmins } from "../route.ts";
import { attachment } from "./downloads.ts";
import { id, text } from "./fields.ts";

export const peopleQuery = z.object({
  search: text(200).default("").describe("Part of a username, a name or an email"),
});

const person = z.object({
  id: z.string(),
  username: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  isAdmin: z.boolean(),
  disabled: z.boolean(),
  issuers: z.array(z.string()).describe("Of the providers through which they sign in"),
  courses: z.array(z.object({ id: z.string(), title: z.string(), role: z.enum(COURSE_ROLES), hasLeft: z.boolean() })),
});

export const adminApi = [
  api({
    method: "get",
    path: "/people",
    ...forAdmins,
    summary: "Find up to 50 accounts, in any course",
    query: peopleQuery,
    answer: z.array(person),
    handle: ({ service, query }) => findPeople(service.db, query.search),
  }),
  api({
    method: "get",
    path: "/people/:username/export",
    ...forAdmins,
    summary: "All that the server holds about a person, as a zip. It is logged",
    answer: "application/zip",
    handle: async ({ service, visitor, param }) =>
      attachment("personal-data.zip", "application/zip", await exportPerson(service.db, visitor, param("username"))),
  }),
  api({
    method: "post",
    path: "/people/:username/erasure",
    ...forAdmins,
    summary: "Erase a person's account, work and marks from every course. It cannot be undone",
    body: z.strictObject({ confirm: text(200).describe("Their username again") }),
    status: 204,
    async handle({ service, visitor, param, body }) {
      if (usernameOf(body.confirm) !== usernameOf(param("username")))
        throw refuseDepartment("invalid", (say) => say.confirmDiffers);
      await erasePerson(service.db, visitor, param("username"));
    },
  }),
  api({
    method: "get",
    path: "/folder-problems",
    ...forAdmins,
    summary: "List the problems under --problems, each with the one course that it is given to",
    answer: z.array(z.object({ id: z.string(), course: z.string().nullable() })),
    handle: ({ service }) => folderProblems(service.db),
  }),
  api({
    method: "put",
    path: "/folder-problems/:id",
    ...forAdmins,
    summary: "Give a problem under --problems to one course alone, or with null offer it to all",
    body: z.strictObject({ course: id.nullable() }),
    status: 204,
    handle: ({ service, visitor, param, body }) => giveProblem(service.db, visitor, param("id"), body.course),
  }),
];
