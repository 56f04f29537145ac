import { expect, it } from "vitest";
import { closingTime } from "../../grader/service/assignments/assignments.ts";

const at = (time) => time && `2030-01-07T${time}:00.000Z`;

it.each([
  ["no exception", null, {}, "12:00"],
  ["an extension", null, { extension: "13:00" }, "13:00"],
  ["an extension that the closing time has passed", null, { extension: "11:00" }, "12:00"],
  ["extra time", null, { extraMinutes: 20 }, "12:20"],
  ["a start with no timer", null, { startedAt: "09:05" }, "12:00"],
  ["a timer that has not started", 60, { extraMinutes: 15 }, "12:15"],
  ["a timer", 60, { startedAt: "09:05" }, "10:05"],
  ["a timer and extra time", 60, { startedAt: "09:05", extraMinutes: 15 }, "10:20"],
  ["a late start", 60, { startedAt: "11:30" }, "12:00"],
  ["a late start and extra time", 60, { startedAt: "11:30", extraMinutes: 15 }, "12:15"],
  ["a late start and an extension", 60, { startedAt: "11:30", extension: "13:00" }, "12:30"],
  ["a start from before the exam was moved", 60, { startedAt: "07:00" }, "12:00"],
])("with %s", (_, minutes, { extension, startedAt, extraMinutes }, closesAt) => {
  const own = { extension: at(extension), startedAt: at(startedAt), extraMinutes };
  expect(closingTime({ opensAt: at("09:00"), closesAt: at("12:00"), minutes }, own)).toBe(at(closesAt));
});
