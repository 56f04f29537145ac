import { hostname } from "node:os";
import { resolve } from "node:path";
import type { Db } from "../storage/database.ts";
import type { Engine } from "../storage/migrations.ts";
import { fromNow, now } from "../storage/tables.ts";

/** The server's name with the embedded database, which has one server wherever its folders are moved to. */
const ONLY_SERVER = "";
/** A server that has been away for longer keeps nothing in service against one that has deleted it. */
const AWAY_MS = 86_400_000;

/** Which problems one server has in its folder. Servers that share a database may each have others, or none. */
export class Holdings {
  private readonly holder: string;

  constructor(
    private readonly db: Db,
    engine: Engine,
    folder: string,
  ) {
    this.holder = engine === "sqlite" ? ONLY_SERVER : `${hostname()}:${resolve(folder)}`;
  }

  async problems(): Promise<string[]> {
    return (await this.own().select("problem").execute()).map(({ problem }) => problem);
  }

  /** Whether this server has published these very files already. */
  async has(problem: string, version: string): Promise<boolean> {
    const same = this.own().where((row) => row.and({ problem, version }));
    return (await same.select("problem").executeTakeFirst()) !== undefined;
  }

  async hold(problem: string, version: string): Promise<void> {
    const changes = { version, seenAt: now() };
    await this.db
      .insertInto("holdings")
      .values({ holder: this.holder, problem, ...changes })
      .onConflict((conflict) => conflict.columns(["problem", "holder"]).doUpdateSet(changes))
      .execute();
  }

  async release(problem: string): Promise<void> {
    const own = this.db.updateTable("holdings").where((row) => row.and({ holder: this.holder, problem }));
    await own.set({ version: null }).execute();
    await this.settle();
  }

  /** Shows that this server is alive, and withdraws the problems that it has lost and no other has. */
  async settle(): Promise<void> {
    await this.db.updateTable("holdings").set({ seenAt: now() }).where("holder", "=", this.holder).execute();
    const all = this.db.selectFrom("holdings").select("problem");
    const lost = all.where("holder", "=", this.holder).where("version", "is", null);
    const kept = all
      .where("holder", "!=", ONLY_SERVER)
      .where("version", "is not", null)
      .where("seenAt", ">", fromNow(-AWAY_MS));
    await this.db
      .updateTable("problems")
      .set({ removed: 1, changedAt: now() })
      .where((row) => row.and([row("removed", "=", 0), row("id", "in", lost), row("id", "not in", kept)]))
      .execute();
  }

  private own() {
    return this.db.selectFrom("holdings").where("holder", "=", this.holder).where("version", "is not", null);
  }
}
