import { existsSync, readFileSync } from "node:fs";
import { expect, inject, it, onTestFinished } from "vitest";
import { databaseBeside, freePort, hasPostgres, PASSWORD, query } from "../support/cluster.ts";
import { newFleet, post, until } from "../support/fleet.ts";
import { juiz } from "../support/juiz.ts";
import { describeNeeding } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";
import { addedUser, SANDBOX_FLAGS, serve } from "../support/served.ts";
import { client, problemFiles, RIGHT, WRONG } from "../support/web.ts";

const problems = folderWith(problemFiles("double"));
const refusal = (text) => ({ exitCode: 2, stderr: expect.stringContaining(text) });

async function fleetOnNewDatabase() {
  const database = await databaseBeside(inject("cluster"));
  const fleet = newFleet(database, SANDBOX_FLAGS);
  onTestFinished(fleet.close);
  return { database, fleet };
}

describeNeeding("PostgreSQL", hasPostgres, "with --database", () => {
  it("moves a database whole, judges its waiting work there, shows metrics and drains", async () => {
    const [{ database, fleet }, data] = [await fleetOnNewDatabase(), folderWith()];
    const move = () => juiz(["move", "--data", data, "--database", database, "--json"]);
    const user = await addedUser(data, "João");
    const old = await serve(data, problems, ["--jobs", "0"]);
    const source = `# ação ✓\r\n${RIGHT}`;
    const { id } = (await old.as(user).submit(source)).body;
    expect(await move()).toMatchObject(refusal("is in use"));
    old.process.kill();
    await old.process;
    expect(JSON.parse((await move()).stdout).rows).toMatchObject({ users: 1, submissions: 1, jobs: 1, blobs: 3 });
    expect(await move()).toMatchObject(refusal("is not empty"));

    const server = await fleet.server(["--jobs", "1", "--metrics-port", "0"]);
    expect(await client(server.url, user.token).done(id)).toMatchObject({ verdict: "accepted" });
    expect(await query(database, "select source from submissions")).toEqual([{ source: Buffer.from(source) }]);
    const { pid } = await server.said(({ event }) => event === "working");
    if (existsSync("/proc")) expect(readFileSync(`/proc/${pid}/cmdline`, "utf8")).not.toContain(PASSWORD);
    const { port } = await server.said(({ event }) => event === "monitoring");
    const scrape = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    await until("a verdict's count", async () => (await scrape()).includes('verdicts_total{verdict="accepted"} 1'));
    expect(await scrape()).toMatch(/^juiz_waiting_seconds_count\{lane="interactive"\} 1$/m);
    expect((await fetch(`${server.url}/metrics`)).status).toBe(404);

    const slow = await post(server, user.token, `import time\ntime.sleep(0.2)\n${RIGHT}`);
    await server.said(({ event, submissionId }) => event === "judging" && submissionId === slow.id);
    expect(await scrape()).toMatch(/^juiz_queue_jobs\{lane="interactive",status="running"\} 1$/m);
    server.child.kill();
    expect(await server.ended).toEqual([0, null]);
    expect(await query(database, "select distinct verdict from submissions")).toEqual([{ verdict: "accepted" }]);
    expect(server.events).toContainEqual(expect.objectContaining({ event: "request", method: "POST", status: 202 }));
    expect(server.lines.join()).not.toMatch(new RegExp(`${PASSWORD}|${user.token}`));
  });

  it("grades a class on the workers with the same results, and caches only its own build's", async () => {
    const { database, fleet } = await fleetOnNewDatabase();
    const files = { "a/double.py": RIGHT, "b/double.py": WRONG, "c/double.py": "def double(:", "d/double.py": "\0" };
    const [submissions, out] = [folderWith(files), folderWith()];
    const common = ["grade", submissions, "--problems", problems, "--json", "--lang", "pt", "--seed", "7"];
    const grade = (...flags) => juiz([...common, "--no-similarity", ...SANDBOX_FLAGS, ...flags]);
    const remotely = () => grade("--out", out, "--database", database);
    const facts = ({ stdout }) => JSON.parse(stdout, (key, value) => (/^(timeMs|memoryKb)$/.test(key) ? 0 : value));

    const first = remotely();
    let said = "";
    first.stderr.on("data", (text) => (said += text));
    const local = facts(await grade("--out", folderWith()));
    await until("the notice", () => said.includes("Nenhum worker responde"));
    // The wrong file's result will seem to come from another build.
    await query(
      database,
      `create function aged() returns trigger language plpgsql as $$ begin new.build = 'older'; return new; end $$;
       create trigger aged before update on jobs for each row when (old.filename like 'b/%') execute function aged()`,
    );
    const worker = await fleet.worker(["--jobs", "1", "--metrics-port", "0"]);
    expect(facts(await first)).toEqual(local);
    expect(said).toContain("outra versão");
    expect(facts(await remotely())).toEqual(local);
    const judged = () => worker.events.filter(({ event }) => event === "judged");
    await until("the log", () => judged().length >= 5);
    expect(judged().slice(4)).toMatchObject([{ verdict: "wrong-answer" }]);
    expect(await query(database, "select id from jobs union select id from problems")).toEqual([]);
    const { port } = await worker.said(({ event }) => event === "monitoring");
    expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
  });

  it("explains a database that it cannot use, and never shows the password", async () => {
    const cluster = inject("cluster");
    const foreign = await databaseBeside(cluster);
    await query(foreign, "create table users (id integer)");
    const faults = [
      [cluster.replace(/:\d+\//, `:${await freePort()}/`), "ECONNREFUSED"],
      [cluster.replace(PASSWORD, `${PASSWORD}2`), "password authentication failed"],
      [cluster.replace(PASSWORD, `1/${PASSWORD}`), "write / as %2F"],
      [cluster.replace("postgres:", "mysql:"), "take postgres://"],
      [await databaseBeside(cluster, "encoding LATIN1 template template0"), "not in UTF-8"],
      [foreign, "a database of its own"],
    ];
    for (const [url, text] of faults) {
      const ran = await juiz(["user", "add", "sample", "--data", folderWith(), "--database", url]);
      expect(ran).toMatchObject(refusal(text));
      expect(ran.stderr).not.toContain(PASSWORD);
    }
    const backup = ["backup", "--data", folderWith(), "--out", folderWith()];
    expect(await juiz(backup, { env: { JUIZ_DATABASE: cluster } })).toMatchObject(refusal("pg_dump"));
  });
});
