import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { connectedCourse, soon } from "../support/connected.ts";
import { launched } from "../support/cookie-browser.ts";
import { departmentSite, HALF } from "../support/courses.ts";
import { inMinutes } from "../support/exams.ts";
import { LTI } from "../support/platform.ts";
import { problemFiles, RIGHT } from "../support/web.ts";

const department = await departmentSite(problemFiles("edited", { problem: { stress: false } }));
const { site } = department;

/** A connected course with one linked assignment, out of 20. */
async function linked(settings = {}) {
  const one = await connectedCourse(department);
  const lab = await one.assign({ scale: 20, ...settings });
  const ana = await one.learner(lab.id);
  const has = (grades) => soon(() => expect(one.platform.grades(lab.id)).toEqual(grades));
  const link = async () => (await one.status()).links[0];
  const override = (grade, more) =>
    one.teacher.must("POST", `${lab.path}/grade-overrides`, {
      username: ana.username,
      grade,
      reason: "PRIVATE",
      ...more,
    });

  const row = site.service.db.updateTable("ltiLinks").where("assignmentId", "=", lab.id);
  const setWhenIdle = (columns) =>
    soon(() => row.where("holder", "is", null).set(columns).returning("id").executeTakeFirstOrThrow());

  /** Waits until the link has had a whole turn since this call. */
  async function afterATurn() {
    await setWhenIdle({ fault: "before" });
    await soon(async () => expect((await link()).fault).toBeNull());
  }

  /** Holds the link's turn, as another server would, so that nothing is sent during the work. */
  async function betweenTurns(work) {
    await setWhenIdle({ holder: "the test", dueAt: inMinutes(10) });
    await work();
    await row.set({ holder: null, dueAt: inMinutes(0) }).execute();
  }

  return { ...one, lab, ana, has, link, override, afterATurn, betweenTurns };
}

describe("the roster", () => {
  it("enrols every page of it, follows a change of role, and lets a student leave with their work", async () => {
    const { platform, sync, roles, learner, assign, student, teacher, log } = await connectedCourse(department);
    const [lab, ana, local] = [await assign(), await learner(), await student()];
    const [rui, helper] = [platform.person(), platform.person("Instructor")].map((one) => one.ext_user_username);
    Object.assign(platform.person(), { status: "Inactive" });
    platform.members.find((one) => one.ext_user_username === rui).name = "Sample &amp; Sá";
    await ana.judged(RIGHT);
    await sync();
    expect(await teacher.must("GET", "/members")).toContainEqual(expect.objectContaining({ name: "Sample & Sá" }));
    const all = { [teacher.username]: "instructor", [local.username]: "student", [rui]: "student" };
    expect(await roles()).toEqual({ ...all, [ana.username]: "student", [helper]: "instructor" });

    await teacher.must("PUT", `/members/${rui}`, { role: "assistant" });
    platform.members.find((one) => one.ext_user_username === helper).roles = ["Learner"];
    platform.members = platform.members.filter((one) => one !== ana.person);
    await sync();
    expect(await roles()).toEqual({ ...all, [rui]: "assistant", [helper]: "student" });
    expect(await lab.grades(ana)).toEqual([100]);
    expect(await log("kind=member-removed")).toHaveLength(1);
    platform.members.push(ana.person);
    await sync();
    expect(await ana.must("GET", "/submissions")).toHaveLength(1);
  });

  it("removes nobody when it is cut short or empty, and says why", async () => {
    const { platform, sync, roles } = await connectedCourse(department);
    for (let count = 0; count < 4; count++) platform.person();
    await sync();
    const before = await roles();
    let pages = 0;
    platform.interfere = (path) => path === "/members" && ++pages > 1 && 503;
    expect((await sync()).fault).toContain("HTTP 503");
    Object.assign(platform, { members: [], interfere: () => undefined });
    expect((await sync()).fault).toContain("empty");
    expect(await roles()).toEqual(before);
  });

  it("removes nobody whom one reading skips, nor anyone during an exam", async () => {
    const { platform, sync, roles, learner, assign } = await connectedCourse(department);
    const ana = await learner();
    await sync();
    let readings = 0;
    platform.interfere = (path) => {
      if (path === "/members") ana.person.status = ++readings === 1 ? "Inactive" : "Active";
    };
    await sync();
    platform.interfere = () => undefined;
    const exam = await assign({ exam: true });
    ana.person.status = "Inactive";
    await sync();
    expect((await roles())[ana.username]).toBe("student");
    await exam.edit({ closesAt: inMinutes(-2) });
    await sync();
    expect((await roles())[ana.username]).toBeUndefined();
  });

  it("keeps a student who was added here and whom it has never listed", async () => {
    const { sync, roles, learner } = await connectedCourse(department);
    const ana = await learner();
    ana.person.status = "Inactive";
    await sync();
    expect((await roles())[ana.username]).toBe("student");
  });

  it("makes no other course's instructor a student unasked", async () => {
    const [{ platform, sync, roles }, { teacher }] = [await connectedCourse(department), await department.course()];
    const person = platform.person("Learner", teacher.username);
    expect([(await sync()).leftOut.length, (await roles())[teacher.username]]).toEqual([1, undefined]);
    await launched(platform, { person });
    expect((await roles())[teacher.username]).toBe("student");
  });

  it("names those whose account it may not claim, and makes them no second one", async () => {
    const { platform, sync, student, teacher, roles } = await connectedCourse(department);
    await platform.change({ links: "none" });
    const { username } = await student();
    platform.person("Learner", username);
    expect((await sync()).leftOut).toEqual([
      { name: `Name of ${username}`, reason: expect.stringContaining("may not claim") },
    ]);
    expect((await teacher.must("GET", "/connections")).unknown).toMatchObject([{ username }]);
    expect(Object.keys(await roles())).toHaveLength(2);
  });
});

describe("a mark", () => {
  it("goes to every member of a team, and again after a rejudge or an override", async () => {
    const { lab, ana, learner, teacher, platform, has, override } = await linked({
      teamSize: 2,
      problems: [{ problem: "edited" }],
    });
    const rui = platform.person();
    await learner();
    await launched(platform, { person: rui });
    await teacher.must("POST", `${lab.path}/teams`, { name: "Pair", members: [ana.username, rui.ext_user_username] });
    await ana.judged(HALF, "edited");
    await has({ [ana.subject]: 10, [rui.user_id]: 10 });

    writeFileSync(join(site.problems, "edited/reference.ts"), "export const double = (n: number) => 2;");
    await soon(async () =>
      expect((await teacher.must("GET", "/problem-states")).find(({ id }) => id === "edited").outdated).toBe(1),
    );
    await teacher.must("POST", "/rejudgings", { problem: "edited" });
    await has({ [ana.subject]: 20, [rui.user_id]: 20 });
    await override(17.5, { note: "After the oral" });
    await has({ [ana.subject]: 17.5, [rui.user_id]: 20 });
    expect(platform.scores.at(-1)).toMatchObject({
      scoreMaximum: 20,
      comment: "After the oral",
      gradingProgress: "FullyGraded",
    });
    expect(JSON.stringify(platform.scores)).not.toContain("PRIVATE");
  });

  it("is a zero only once the assignment has closed, and that is taken back by an extension", async () => {
    const { lab, ana, teacher, platform, has, afterATurn } = await linked();
    await afterATurn();
    expect(platform.scores).toEqual([]);
    await lab.edit({ closesAt: inMinutes(-2) });
    await has({ [ana.subject]: 0 });
    await teacher.must("POST", `${lab.path}/extensions`, { username: ana.username, closesAt: inMinutes(60) });
    await soon(() => expect(platform.scores.map(({ scoreGiven }) => scoreGiven)).toEqual([0, undefined]));
  });

  it("is not sent when the judge has failed", async () => {
    const { lab, ana, platform, afterATurn } = await linked({ exam: true });
    const { id } = await ana.judged(RIGHT);
    await site.service.db
      .updateTable("submissions")
      .set({ verdict: "requires-reevaluation", score: null })
      .where("id", "=", id)
      .execute();
    await site.service.db
      .updateTable("submissions")
      .set({ receivedAt: inMinutes(-30) })
      .where("id", "=", id)
      .execute();
    await lab.edit({ closesAt: inMinutes(-2), exam: false });
    await afterATurn();
    expect(platform.scores).toEqual([]);
  });

  it("waits for the review's release", async () => {
    const { lab, ana, teacher, platform, has, link, afterATurn } = await linked({ review: { weight: 0 } });
    await ana.judged(RIGHT);
    await afterATurn();
    expect([platform.scores, (await link()).hold]).toEqual([[], "review"]);
    await teacher.must("PATCH", `${lab.path}/reviews`, { released: true });
    await has({ [ana.subject]: 20 });
  });

  it("of an exam waits until that is over and released", async () => {
    const { lab, teacher, ana, platform, has, link, override, afterATurn } = await linked({ exam: true });
    await override(12);
    const release = async () => (await teacher.ask("POST", `/gradebook-links/${(await link()).id}/sendings`)).status;
    expect(await release()).toBe(409);
    await lab.edit({ closesAt: inMinutes(-2) });
    await afterATurn();
    expect([platform.scores, (await link()).hold]).toEqual([[], "exam"]);
    expect(await release()).toBe(204);
    await has({ [ana.subject]: 12 });
    await lab.edit({ closesAt: inMinutes(-1) });
    expect((await link()).hold).toBe("exam");
  });

  it("waits out a platform that is down, in view of staff, and then only the newest is sent", async () => {
    const { ana, platform, has, link, override, betweenTurns } = await linked();
    platform.interfere = (path) => path.endsWith("/scores") && 503;
    await override(5);
    await soon(async () =>
      expect((await link()).unsent).toMatchObject([
        { state: "waiting", grade: 5, fault: expect.stringContaining("503") },
      ]),
    );
    await betweenTurns(async () => {
      await override(15);
      platform.interfere = async () => undefined;
    });
    await has({ [ana.subject]: 15 });
    expect(platform.scores).toHaveLength(1);
  });

  it("is not put back by an older request that arrives after it", async () => {
    const { ana, platform, has, override } = await linked();
    const seen = [];
    platform.interfere = (_, score) => score && seen.push(score) === 1 && 504;
    await override(5);
    await soon(() => expect(seen).toHaveLength(1));
    await override(15);
    await has({ [ana.subject]: 15 });
    const times = seen.map(({ timestamp }) => timestamp.slice(0, 19));
    expect(times).toEqual([...new Set(times)].sort());
  });

  it("that is refused holds up no other, shows why, and can be sent again", async () => {
    const { id, lab, ana, learner, teacher, platform, has, link } = await linked();
    const rui = await learner();
    platform.interfere = (_, score) => score?.userId === ana.subject && 422;
    await Promise.all([ana.judged(RIGHT), rui.judged(HALF)]);
    await has({ [rui.subject]: 10 });
    await soon(async () =>
      expect(await link()).toMatchObject({ sent: 1, unsent: [{ username: ana.username, state: "refused" }] }),
    );
    const page = await (await department.get(teacher, `/courses/${id}/manage/platforms`)).text();
    expect(page).toMatch(/HTTP 422.*Sample &#60;b&#62;fault/);
    platform.interfere = () => undefined;
    await teacher.must("POST", `/gradebook-links/${(await link()).id}/sendings`);
    await has({ [ana.subject]: 20, [rui.subject]: 10 });
    expect(await lab.grades(ana, rui)).toEqual([20, 10]);
  });

  it("stays when its student becomes an assistant, and is sent again when they leave and come back", async () => {
    const { ana, teacher, platform, has, override, afterATurn, sync, roles } = await linked();
    await sync();
    await override(15);
    await has({ [ana.subject]: 15 });
    for (const status of ["Inactive", "Active"]) {
      ana.person.status = status;
      await sync();
      expect(ana.username in (await roles())).toBe(status === "Active");
    }
    await soon(() => expect(platform.scores).toHaveLength(2));
    await teacher.must("PUT", `/members/${ana.username}`, { role: "assistant" });
    await site.service.db.updateTable("ltiLinks").set({ basis: "" }).execute();
    await afterATurn();
    expect(platform.scores.map(({ scoreGiven }) => scoreGiven)).toEqual([15, 15]);
  });

  it("that was waiting is not sent once the grade is pending again", async () => {
    const { lab, ana, teacher, platform, link, override, afterATurn, betweenTurns } = await linked({
      review: { weight: 50 },
    });
    await teacher.must("PATCH", `${lab.path}/reviews`, { released: true });
    await ana.judged(RIGHT);
    platform.interfere = (_, score) => score && 500;
    await override(15);
    await soon(async () => expect((await link()).unsent).toHaveLength(1));
    await override(null);
    await soon(async () => expect((await link()).unsent).toEqual([]));
    await betweenTurns(async () => {
      platform.interfere = () => undefined;
      await teacher.must("POST", `/gradebook-links/${(await link()).id}/sendings`);
      // A turn that is already under way would send whatever is waiting now.
      expect((await link()).unsent).toEqual([]);
    });
    await afterATurn();
    expect(platform.scores).toEqual([]);
  });

  it("is taken back when its link is given another assignment", async () => {
    const { lab, ana, assign, platform, has, override } = await linked();
    await override(15);
    await has({ [ana.subject]: 15 });
    const claims = { [`${LTI}/custom`]: { assignment: (await assign({ problems: [{ problem: "second" }] })).id } };
    await launched(platform, { person: ana.person, assignment: lab.id, claims });
    await soon(() => expect(platform.scores.map(({ scoreGiven }) => scoreGiven)).toEqual([15, undefined]));
  });

  it("finds the column of a link that nobody has opened, and no other course's", async () => {
    const { platform, assign, learner, sync } = await connectedCourse(department);
    const [lab, ana, foreign] = [await assign(), await learner(), await (await department.course()).assign()];
    platform.lineItems = [lab, foreign].map(({ id }) => ({ id: `${platform.url}/items/${id}`, resourceId: id }));
    await launched(platform, { person: ana.person, assignment: foreign.id });
    await ana.judged(RIGHT);
    expect((await sync()).links).toMatchObject([{ assignment: lab.id }]);
    await soon(() => expect(platform.grades(lab.id)).toEqual({ [ana.subject]: 100 }));
  });
});
