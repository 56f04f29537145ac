// A student in an exam, as the server meets them: the requests that a problem's page makes, at the pace that it makes them.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";
import { setTimeout as delay } from "node:timers/promises";

const DRAFT_MS = 4000;
const RETRY_MS = 2000;

export class Examinee {
  /** By problem, the last text that was typed. */
  readonly typed = new Map<string, string>();
  /** The text of each press of Submit that was meant as a new attempt. */
  readonly submitted: string[] = [];
  /** The time of each successful request, and how many submissions had to be sent again. */
  readonly times: number[] = [];
  sentAgain = 0;
  private readonly agent: Agent;
  private headers = { "content-type": "application/json", cookie: "", "x-csrf-token": "" };

  constructor(
    readonly username: string,
    private readonly proxy: { url: string; ca: Buffer },
    localAddress: string,
  ) {
    this.agent = new Agent({ keepAlive: true, ca: proxy.ca, localAddress });
  }

  async signIn(password: string): Promise<void> {
    const { headers } = await this.insist("POST", "/api/v1/session", { username: this.username, password });
    this.headers.cookie = headers["set-cookie"][0].split(";")[0];
    this.headers["x-csrf-token"] = /name="csrf-token" content="(.*?)"/.exec((await this.insist("GET", "/")).body)[1];
  }

  /** Works on each problem for an equal share of the time, and submits to it `attempts` times. */
  async sit(exam: { id: string; password: string; problems: string[]; attempts: number }, ms: number): Promise<void> {
    await this.insist("POST", `/api/v1/assignments/${exam.id}/start`, { password: exam.password });
    for (const problem of exam.problems) {
      const path = `/problems/${problem}?assignment=${exam.id}`;
      const share = ms / exam.problems.length;
      const until = Date.now() + share;
      await this.insist("GET", path);
      const moments = Array.from({ length: exam.attempts }, () => Math.random() * share);
      const submitting = moments.map((moment) => delay(moment).then(() => this.submit(problem, exam.id)));
      await Promise.all([this.type(problem, exam.id, until), this.watch(path, until), ...submitting]);
    }
    this.agent.destroy();
  }

  private async type(problem: string, assignment: string, until: number): Promise<void> {
    const id = randomUUID();
    for (let revision = 1; Date.now() < until; revision++) {
      await delay(DRAFT_MS);
      this.typed.set(problem, `# ${this.username} ${problem} ${revision}\n`);
      const files = [{ filename: "a.py", source: this.typed.get(problem) }];
      const state = { revision, files, submitted: false, replaces: [], editedAt: new Date().toISOString() };
      await this.insist("PUT", `/api/v1/drafts/${id}`, { problem, assignment, language: "python", ...state });
    }
  }

  private async watch(path: string, until: number): Promise<void> {
    for (let known: string | undefined; Date.now() < until; ) {
      const { stamp, askAgainInMs } = JSON.parse((await this.insist("GET", "/api/v1/pulse")).body);
      if (known && stamp !== known) await this.insist("GET", path);
      known = stamp;
      await delay(askAgainInMs);
    }
  }

  private async submit(problem: string, assignment: string): Promise<void> {
    const source = `def double(n):  # ${randomUUID()}\n    return 2 * n\n`;
    this.submitted.push(source);
    const work = { problem, assignment, filename: "a.py", source };
    const { tries } = await this.insist("POST", "/api/v1/submissions", work, { "idempotency-key": randomUUID() });
    if (tries > 1) this.sentAgain++;
  }

  /** Asks until Juiz answers. A refusal is a fault. */
  private async insist(method: string, path: string, json?: object, more = {}) {
    for (let tries = 1; ; tries++) {
      const started = performance.now();
      const answer = await this.ask(method, path, json, more).catch(() => undefined);
      if (answer && answer.status < 300) {
        this.times.push(performance.now() - started);
        return { ...answer, tries };
      }
      if (answer && answer.status <= 500)
        throw new Error(`${method} ${path} answered ${answer.status}: ${answer.body}`);
      await delay(RETRY_MS * (1 + Math.random()));
    }
  }

  private async ask(method: string, path: string, json: object | undefined, more: object) {
    const sent = request(this.proxy.url + path, { method, agent: this.agent, headers: { ...this.headers, ...more } });
    const [response] = await once(sent.end(json && JSON.stringify(json)), "response");
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
}
