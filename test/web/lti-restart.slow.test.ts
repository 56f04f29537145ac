import { expect, it, onTestFinished } from "vitest";
import { soon } from "../support/connected.ts";
import { launched } from "../support/cookie-browser.ts";
import { inMinutes } from "../support/exams.ts";
import { startPlatform } from "../support/platform.ts";
import { folderWith } from "../support/scratch.ts";
import { addedUser, serve } from "../support/served.ts";
import { problemFiles } from "../support/web.ts";

it("sends each mark once after its server is killed in the middle of sending, with two servers to take over", async () => {
  const [data, problems] = [folderWith(), folderWith(problemFiles("double"))];
  const user = await addedUser(data, "sample-admin", "admin");
  const first = await serve(data, problems, ["--jobs", "0"]);
  const [admin, platform] = [first.as(user), await startPlatform(first.url)];
  onTestFinished(platform.close);
  await admin.must("POST", "/providers", { ...platform.settings, links: "everyone" });
  const times = { opensAt: inMinutes(-60), closesAt: inMinutes(-2), timeZone: "UTC" };
  const { id } = await admin.must("POST", "/assignments", {
    title: "Lab",
    problems: [{ problem: "double" }],
    ...times,
  });
  const students = Array.from({ length: 6 }, () => platform.person().user_id);
  platform.interfere = async (_, score) => {
    if (!score || platform.scores.length < 2) return undefined;
    first.process.kill("SIGKILL");
    await first.process;
    return 503;
  };
  const { path, browser } = await launched(platform, {
    person: platform.person("Instructor", "sample-admin"),
    assignment: id,
  });
  await (await browser.api(first.url)).must("POST", `${path}/connection`, { course: "default" });
  await first.process;
  expect(platform.scores).toHaveLength(2);

  platform.interfere = () => undefined;
  const [second] = await Promise.all([1, 2].map(() => serve(data, problems, ["--jobs", "0"])));
  platform.toolUrl = second.url;
  await soon(() => expect(platform.scores.map(({ userId }) => userId).sort()).toEqual(students.sort()));
});
