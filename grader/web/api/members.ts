import { z } from "zod";
import { listMembers, putMember, removeMember } from "../../service/courses/members.ts";
import { sectionsOf } from "../../service/courses/people.ts";
import { COURSE_ROLES } from "../../service/storage/course-tables.ts";
import { api } from "../route.ts";
import { bySection, sectionList, text } from "./fields.ts";

const member = z.object({
  username: z.string(),
  name: z.string(),
  email: z.string().nullable(),
  role: z.enum(COURSE_ROLES),
  sections: z.array(z.string()),
  section: z.string().nullable().describe("The first of them"),
});

const enrolment = z
  .strictObject({
    role: z.enum(COURSE_ROLES),
    section: text(200).nullish().describe("Null for none. Left out, their sections stay as they were"),
    sections: sectionList.optional().describe("In place of section, for several"),
  })
  .refine(({ section, sections }) => section === undefined || sections === undefined, { path: ["section, sections"] });

export const membersApi = [
  api({
    method: "get",
    path: "/members",
    needs: "manage-people",
    summary: "List the course's members",
    query: bySection,
    answer: z.array(member),
    handle: ({ service, visitor }) => listMembers(service.db, visitor),
  }),
  api({
    method: "put",
    path: "/members/:username",
    needs: "manage-people",
    summary: "Enrol a user, or change their role or sections. Only an administrator acts on instructors",
    body: enrolment,
    answer: member,
    handle: ({ service, visitor, param, body: { role, section, sections } }) =>
      putMember(service.db, visitor, param("username"), {
        role,
        sections: section === undefined ? sections : [section ?? ""],
      }),
  }),
  api({
    method: "delete",
    path: "/members/:username",
    needs: "manage-people",
    summary: "Remove a member. Their work stays",
    status: 204,
    handle: ({ service, visitor, param }) => removeMember(service.db, visitor, param("username")),
  }),
  api({
    method: "get",
    path: "/sections",
    needs: "read-work",
    summary: "List the sections that someone is in",
    answer: z.array(z.string()),
    handle: ({ service, visitor }) => sectionsOf(service.db, visitor),
  }),
];
