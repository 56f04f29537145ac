/** The defaults are what an assignment did before it had these settings. */
export function exams(engine: "sqlite" | "postgres"): string[] {
  const key = engine === "sqlite" ? "text" : 'text collate "C"';
  const user = `user_id ${key} not null references users (id)`;
  return [
    "alter table assignments add column lockdown integer not null default 0",
    "alter table assignments add column password text",
    "alter table assignments add column minutes integer",
    "alter table assignments add column publishes integer not null default 1",
    "alter table assignments add column revision integer not null default 1",
    "alter table submissions add column meant_as_practice integer not null default 0",
    `create table sittings (
      assignment_id ${key} not null references assignments (id), ${user}, extra_minutes integer not null default 0,
      started_at ${key}, session ${key}, address text, seen_at ${key}, primary key (user_id, assignment_id))`,
    "create index sittings_with_extra_time on sittings (assignment_id) where extra_minutes > 0",
    `create table access_events (
      id ${key} primary key, ${user}, assignment_id ${key} references assignments (id), kind text not null,
      address text not null, at ${key} not null)`,
    "create index access_events_by_user on access_events (user_id, at)",
    "create index access_events_by_time on access_events (at)",
    `create table drafts (
      ${user}, id ${key} not null, problem ${key} not null references problems (id),
      assignment_id ${key} references assignments (id), language text not null, revision integer not null,
      submitted integer not null, edited_at ${key} not null, replaces text not null, files text not null,
      primary key (user_id, id))`,
    `create table question_reads (
      ${user}, question_id ${key} not null references questions (id) on delete cascade, told_at ${key} not null,
      primary key (user_id, question_id))`,
    "create index questions_by_asker on questions (asker_id)",
    "create index questions_for_all on questions (for_all)",
    "create index overrides_by_user on overrides (user_id)",
    "create index submissions_by_time on submissions (received_at, id)",
    "create index submissions_by_verdict on submissions (verdict, received_at, id)",
    "create index submissions_by_outcome on submissions (problem, version, verdict)",
    "create index jobs_that_failed on jobs (submission_id) where submission_id is not null and result is not null",
    "create index jobs_without_submission on jobs (finished_at) where submission_id is null",
  ];
}
