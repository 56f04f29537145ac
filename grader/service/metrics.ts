import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { VERDICTS } from "../findings/verdict.ts";
import type { Result } from "../judge/result/result.ts";
import { BACKGROUND_TURN } from "./queue/jobs.ts";
import type { Db } from "./storage/database.ts";

export interface JudgingStats {
  verdict: Result["verdict"];
  isBackground: boolean;
  waitedMs: number;
  tookMs: number;
}

const LANES = ["interactive", "background"] as const;
const BUCKETS = [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900, 3600];

/** For Prometheus. The gauges are of the whole queue, and the rest count what this process has seen. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly up = new Gauge(this.named("database_up", "Whether the database answered this scrape."));
  private readonly depth = new Gauge(this.named("queue_jobs", "Unfinished jobs.", "lane", "status"));
  private readonly oldest = new Gauge(this.named("queue_oldest_seconds", "Age of the oldest unfinished job.", "lane"));
  private readonly verdicts = new Counter(this.named("verdicts_total", "Results kept.", "verdict"));
  private readonly responses = new Counter(this.named("http_responses_total", "HTTP responses.", "status"));
  private readonly waiting = new Histogram({
    ...this.named("waiting_seconds", "From a job's arrival to the start of its judging.", "lane"),
    buckets: BUCKETS,
  });
  private readonly judging = new Histogram({
    ...this.named("judging_seconds", "From the start of a job's judging to its result."),
    buckets: BUCKETS,
  });
  readonly contentType = this.registry.contentType;

  constructor(private readonly db: Db) {
    // Every series starts at zero, because a rate misses the first event of a series that did not exist before.
    for (const verdict of VERDICTS) this.verdicts.inc({ verdict }, 0);
    for (const lane of LANES) this.waiting.zero({ lane });
  }

  judged({ verdict, isBackground, waitedMs, tookMs }: JudgingStats): void {
    this.verdicts.inc({ verdict });
    this.waiting.observe({ lane: isBackground ? "background" : "interactive" }, waitedMs / 1000);
    this.judging.observe(tookMs / 1000);
  }

  responded(status: number): void {
    this.responses.inc({ status });
  }

  async text(): Promise<string> {
    try {
      for (const lane of LANES) await this.measure(lane);
      this.up.set(1);
    } catch {
      this.up.set(0);
      this.depth.reset();
      this.oldest.reset();
    }
    return this.registry.metrics();
  }

  private async measure(lane: (typeof LANES)[number]): Promise<void> {
    const rows = await this.db
      .selectFrom("jobs")
      .select(({ fn }) => ["status", fn.countAll().as("count"), fn.min("queuedAt").as("since")])
      .where("finishedAt", "is", null)
      .where("turn", lane === "background" ? ">=" : "<", BACKGROUND_TURN)
      .groupBy("status")
      .execute();
    for (const status of ["queued", "running"])
      this.depth.set({ lane, status }, Number(rows.find((row) => row.status === status)?.count ?? 0));
    this.oldest.set({ lane }, Math.max(0, ...rows.map(({ since }) => Date.now() - Date.parse(since))) / 1000);
  }

  private named(name: string, help: string, ...labelNames: string[]) {
    return { name: `juiz_${name}`, help, labelNames, registers: [this.registry] };
  }
}
