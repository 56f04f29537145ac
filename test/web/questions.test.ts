import { expect, it } from "vitest";
import { MOST_CHARACTERS, MOST_IN_AN_HOUR } from "../../grader/service/questions/questions.ts";
import { fromNow } from "../../grader/service/storage/tables.ts";
import { problemFiles, sharedSite } from "../support/web.ts";

const site = await sharedSite({ ...problemFiles("double"), ...problemFiles("later") }, { jobs: 0 });
const [asker, other] = [await site.user("sample-1"), await site.user("sample-2")];
const teacher = await site.user("teacher", "instructor");
const seenBy = async (user) => (await user.ask("GET", "/questions")).body;

it("shows an answer to its asker, or to all without the asker's name", async () => {
  const { id } = (await asker.ask("POST", "/questions", { text: "Is 0 even?", problem: "double" })).body;
  await teacher.ask("PUT", `/questions/${id}/answer`, { text: "Yes." });
  expect(await seenBy(asker)).toMatchObject([{ answer: "Yes.", asker: { username: "sample-1" } }]);
  expect(await seenBy(other)).toEqual([]);
  await teacher.ask("PUT", `/questions/${id}/answer`, { text: "It is.", forAll: true });
  expect(await seenBy(other)).toMatchObject([{ text: "Is 0 even?", answer: "It is.", asker: null }]);
  await teacher.ask("DELETE", `/questions/${id}`);
  expect(await seenBy(asker)).toEqual([]);
});

it("holds back what is about an assignment until it opens, and from addresses outside an exam", async () => {
  const times = { opensAt: fromNow(3_600_000), closesAt: fromNow(7_200_000), timeZone: "UTC" };
  const made = await teacher.ask("POST", "/assignments", {
    title: "Later",
    ...times,
    problems: [{ problem: "later" }],
  });
  const absent = await asker.ask("POST", "/questions", { text: "?", problem: "nothing" });
  for (const about of [{ problem: "later" }, { assignment: made.body.id }]) {
    expect((await teacher.ask("POST", "/announcements", { text: "Mind the zero.", ...about })).status).toBe(201);
    expect(await asker.ask("POST", "/questions", { text: "?", ...about })).toMatchObject({
      status: 404,
      body: absent.body,
    });
  }
  expect(await seenBy(asker)).toEqual([]);
  const change = (values) => site.service.db.updateTable("assignments").set(values).execute();
  await change({ opensAt: fromNow(-1000) });
  expect(await seenBy(asker)).toMatchObject([{ kind: "announcement" }, { kind: "announcement" }]);
  await change({ addresses: '["192.0.2.0/24"]' });
  expect(await seenBy(asker)).toEqual([]);
});

it("limits a question's size and a student's rate", async () => {
  const ask = async (user, text) => (await user.ask("POST", "/questions", { text })).status;
  for (const text of [" \n", "\0", "x".repeat(MOST_CHARACTERS + 1)]) expect(await ask(other, text)).toBe(400);
  const statuses = await Promise.all(Array.from({ length: MOST_IN_AN_HOUR + 2 }, () => ask(other, "Why?")));
  expect(statuses.filter((one) => one === 429)).toHaveLength(2);
  expect(await ask(asker, "Why?")).toBe(201);
});
