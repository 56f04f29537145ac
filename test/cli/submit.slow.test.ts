import { once } from "node:events";
import { createServer, request } from "node:http";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect, it, onTestFinished } from "vitest";
import { juiz } from "../support/juiz.ts";
import { folderWith } from "../support/scratch.ts";
import { RIGHT, sharedSite, WRONG } from "../support/web.ts";

const site = await sharedSite();
const student = await site.user("sample");
const files = folderWith({ "right.py": iconv.encode(`# ação\r\n${RIGHT}`, "utf16"), "wrong.py": WRONG });

function submit(file, flags = [], env = {}) {
  return juiz(["submit", "double", join(files, file), ...flags], {
    env: { JUIZ_SERVER: site.url, JUIZ_TOKEN: student.token, ...env },
  });
}

/** A server that gives these answers in turn. */
async function serverSaying(...answers) {
  const server = createServer((_, response) => {
    const [status, body] = answers.shift();
    response.writeHead(status).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return ["--server", `http://127.0.0.1:${server.address().port}`];
}

it("prints what judge prints, with its status", async () => {
  const local = await juiz(["judge", join(site.problems, "double"), join(files, "wrong.py"), "--lang", "pt"]);
  expect(await submit("wrong.py", ["--lang", "pt"])).toMatchObject({ exitCode: 1, stdout: local.stdout });
  const { exitCode, stdout } = await submit("right.py", ["--json"]);
  expect([exitCode, JSON.parse(stdout).verdict]).toEqual([0, "accepted"]);
});

it("says that work after the deadline counts in no assignment", async () => {
  const times = { opensAt: "2020-01-01T00:00", closesAt: "2020-01-02T23:59", timeZone: "UTC" };
  const teacher = await site.user("teacher", "instructor");
  await teacher.ask("POST", "/assignments", { title: "Ficha 1", problems: [{ problem: "double" }], ...times });
  const { stdout, stderr } = await submit("right.py", ["--json", "--lang", "pt"]);
  expect(stderr).toMatch(/«Ficha 1» fechou a .*2020.* não conta para nenhum trabalho/);
  expect(JSON.parse(stdout).submission).toEqual({ id: expect.any(String), assignment: null });
});

it("says where to get a token when the server refuses it", async () => {
  const stderr = expect.stringContaining(`${site.url}/account`);
  expect(await submit("right.py", ["--token", "juiz_wrong"])).toMatchObject({ exitCode: 2, stderr });
});

it("waits through a restart, and escapes whatever the server sends", async () => {
  const result = { ...(await student.judged(WRONG)).result, maxScore: "\x1b[2J" };
  const flags = await serverSaying([202, { id: "\x1b[2J" }], [502, "Bad Gateway"], [200, { status: "done", result }]);
  const { exitCode, stdout, stderr } = await submit("wrong.py", flags);
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining("/\\x1b[2J")]);
  expect(stdout + stderr).not.toContain("\x1b");
});

it("fails with 3, and says that the work is stored, when the verdict cannot be read", async () => {
  const flags = await serverSaying([202, { id: "x" }], [200, { status: "done", result: null }]);
  expect(await submit("right.py", flags)).toMatchObject({ exitCode: 3, stderr: expect.stringContaining("is stored") });
});

it("sends the work again after a lost reply, and the server stores it once", async () => {
  const own = await site.user("unlucky");
  let isFirst = true;
  const relay = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const onAnswer = (answer) => (isFirst ? outgoing.destroy() : answer.pipe(outgoing.writeHead(answer.statusCode)));
    incoming.pipe(request(site.url + url, { method, headers }, onAnswer).once("response", () => (isFirst = false)));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => relay.close());
  const flags = ["--server", `http://127.0.0.1:${relay.address().port}`, "--token", own.token];
  expect(await submit("right.py", flags)).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining("Trying again"),
  });
  expect((await own.ask("GET", "/submissions")).body).toHaveLength(1);
});

it("does not send the work again to a server that would store it twice", async () => {
  const flags = await serverSaying([502, "Bad Gateway"], [200, { openapi: "3.1.0" }], [202, { id: "twice" }]);
  expect(await submit("right.py", flags)).toMatchObject({
    exitCode: 3,
    stderr: expect.not.stringContaining("Submitted"),
  });
});
