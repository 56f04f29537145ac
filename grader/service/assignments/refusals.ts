import { courses } from "../../messages/courses.ts";
import { exam } from "../../messages/exam.ts";
import { refuser } from "../refusal.ts";

export const refuseCourse = refuser(courses);
export const refuseExam = refuser(exam);
