import { afterAll, inject, vi } from "vitest";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { addUser } from "../../grader/service/accounts/users.ts";
import { Worker } from "../../grader/service/queue/worker.ts";
import { openService } from "../../grader/service/service.ts";
import { startServer } from "../../grader/web/server.ts";
import { databaseBeside } from "./cluster.ts";
import { canConfine } from "./needs.ts";
import { doubleFiles } from "./problems.ts";
import { folderWith } from "./scratch.ts";

export const RIGHT = "def double(n):\n    return 2 * n\n";
export const WRONG = "def double(n):\n    return 2\n";

/** The files of a `double` problem under the given id, open unless `problem` says otherwise. */
export function problemFiles(id, { problem = {}, ...rest } = {}) {
  const files = doubleFiles({ problem: { visibility: "open", ...problem }, ...rest });
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [`${id}/${name}`, text]));
}

/** A real server on loopback for one test file, with a worker in the same process. In the project "postgres" it is on PostgreSQL. */
export async function sharedSite(files = problemFiles("double"), { jobs = 1, ...options } = {}) {
  const problems = folderWith(files);
  const data = folderWith({});
  const logged = [];
  const log = (level, event, fields) => logged.push({ level, event, ...fields });
  const database = inject("cluster") && (await databaseBeside(inject("cluster")));
  const service = await openService({ data, database, problems, sandbox: await canConfine(), log });
  const server = await startServer(service, { problems, host: "127.0.0.1", port: 0, ...options });
  const worker = new Worker(service.db, service.versions, service.judge, log);
  const stopWork = service.queue.work(jobs, (id) => worker.run(id));
  afterAll(async () => {
    await Promise.all([server.close(), stopWork()]);
    await service.close();
  });
  const url = `http://127.0.0.1:${server.port}`;
  const user = async (username, role = "student", more = {}) => {
    const added = await addUser(service.db, { username, role, ...more });
    return { ...added, ...client(url, (await issueToken(service.db, "api", added.id)).token, {}, more.course) };
  };
  return { url, service, problems, data, database, logged, user };
}

export const inviteToken = async (db, userId) => (await issueToken(db, "invite", userId)).token;

/** With `course`, its paths are those of that course, and `in` gives the same user's client for any other. */
export function client(url, token, usualHeaders = {}, course = undefined) {
  const base = `${url}/api/v1${course ? `/courses/${course}` : ""}`;
  const ask = async (method, path, body = undefined, headers = {}) => {
    const response = await fetch(base + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        "content-type": "application/json",
        ...usualHeaders,
        ...headers,
      },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  };
  const submit = (source, problem = "double", path = "/submissions") =>
    ask("POST", path, { problem, filename: "answer.py", source });
  const done = (id, path = "/submissions") =>
    vi.waitFor(
      async () => {
        const { body } = await ask("GET", `${path}/${id}`);
        if (body.status !== "done") throw new Error(`not done: ${JSON.stringify(body)}`);
        return body;
      },
      { timeout: 90_000, interval: 50 },
    );
  /** The body of a request that must succeed. */
  const must = async (method, path, body = undefined) => {
    const answer = await ask(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${answer.status} ${answer.body.error}`);
    return answer.body;
  };
  const judged = async (source, problem) => done((await submit(source, problem)).body.id);
  return { token, ask, must, submit, done, judged, in: (other) => client(url, token, usualHeaders, other) };
}
