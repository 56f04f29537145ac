import { z } from "zod";
import { copyCourse } from "../../service/courses/copy.ts";
import { archiveTerm, changeCourse, createCourse, listCourses } from "../../service/courses/courses.ts";
import { ROLES } from "../../service/storage/tables.ts";
import { api } from "../route.ts";
import { id, phrase, text } from "./fields.ts";

const course = z
  .object({
    id: z.string(),
    title: z.string(),
    term: z.string(),
    scale: z.number().describe("The top grade of the term"),
    archived: z.boolean().describe("It can be read, and not changed"),
  })
  .meta({ id: "Course" });
const ownCourse = z.object({ ...course.shape, role: z.enum(ROLES), sections: z.array(z.string()) });

const title = phrase(200);
const term = text(100).trim().describe("Such as 2026/27 S1");
const scale = z.number().positive().max(1_000_000);
const named = {
  id: id.describe("Letters, digits, dots, dashes and underscores. It stands in the course's addresses"),
  title,
  term: term.optional(),
};

export const coursesApi = [
  api({
    method: "get",
    path: "/courses",
    needs: "use-account",
    outsideCourses: true,
    isQuick: true,
    summary: "List your courses, with your role in each. An administrator gets them all",
    answer: z.array(ownCourse),
    handle: ({ service, visitor }) => listCourses(service.db, visitor),
  }),
  api({
    method: "post",
    path: "/courses",
    needs: "administer",
    outsideCourses: true,
    summary: "Make a course",
    body: z.strictObject({ ...named, scale: scale.optional() }),
    status: 201,
    answer: course,
    handle: ({ service, visitor, body }) => createCourse(service.db, visitor, body),
  }),
  api({
    method: "get",
    path: "/courses/:course",
    needs: "take-part",
    outsideCourses: true,
    isQuick: true,
    summary: "One course, with your role in it",
    answer: ownCourse,
    handle: async ({ visitor: { course, role, sections } }) => ({ ...course, role, sections }),
  }),
  api({
    method: "patch",
    path: "/courses/:course",
    needs: "run-assignments",
    outsideCourses: true,
    summary: "Change a course. Only an administrator changes its term, or archives it",
    body: z.strictObject({ title, term, scale, archived: z.boolean() }).partial(),
    answer: course,
    handle: async ({ service, visitor, body }) => changeCourse(service.db, visitor, body),
  }),
  api({
    method: "post",
    path: "/courses/:course/copies",
    needs: "administer",
    outsideCourses: true,
    summary: "Copy a course to a new term: its assignments, rubrics, own problems and instructors",
    body: z.strictObject({
      ...named,
      shiftDays: z.int().min(-3660).max(3660).describe("364 keeps the weekdays, a year on"),
    }),
    status: 201,
    answer: course,
    handle: ({ service, visitor, body }) => copyCourse(service.db, visitor, body),
  }),
  api({
    method: "patch",
    path: "/terms/:term",
    needs: "administer",
    outsideCourses: true,
    summary: "Archive every course of a term, or bring them all back",
    body: z.strictObject({ archived: z.boolean() }),
    answer: z.object({ courses: z.array(z.string()) }),
    handle: async ({ service, visitor, param, body }) => ({
      courses: await archiveTerm(service.db, visitor, param("term"), body.archived),
    }),
  }),
];
