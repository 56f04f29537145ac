export function first(engine: "sqlite" | "postgres"): string[] {
  const bytes = engine === "sqlite" ? "blob" : "bytea";
  // Keys sort by their bytes. PostgreSQL would otherwise sort by its locale, which ignores punctuation.
  const key = engine === "sqlite" ? "text" : 'text collate "C"';
  return [
    `create table users (
      id ${key} primary key, username ${key} not null unique, name text not null, email text, role text not null,
      lang text, password_hash text, disabled integer not null, created_at ${key} not null)`,
    `create table tokens (
      id ${key} primary key, hash ${key} not null unique, kind text not null, user_id ${key} references users (id),
      label text not null, created_at ${key} not null, expires_at ${key})`,
    "create index tokens_by_user on tokens (user_id)",
    `create table login_failures (
      id ${key} primary key, name_hash ${key} not null, address ${key} not null, at ${key} not null)`,
    `create table blobs (hash ${key} primary key, data ${bytes} not null)`,
    `create table problem_versions (
      hash ${key} primary key, problem ${key} not null, files text not null, created_at ${key} not null)`,
    `create table problems (
      id ${key} primary key, version ${key} references problem_versions (hash), fault text, removed integer not null,
      changed_at ${key} not null)`,
    `create table assignments (
      id ${key} primary key, title text not null, opens_at ${key} not null, closes_at ${key} not null,
      time_zone text not null, max_attempts integer, counts text not null, exam integer not null,
      addresses text not null, ranking text not null, freezes_at ${key}, unfrozen integer not null,
      scale double precision not null, created_at ${key} not null)`,
    `create table assignment_problems (
      assignment_id ${key} not null references assignments (id), problem ${key} not null references problems (id),
      position integer not null, weight double precision not null, primary key (assignment_id, problem))`,
    `create table extensions (
      assignment_id ${key} not null references assignments (id), user_id ${key} not null references users (id),
      closes_at ${key} not null, primary key (assignment_id, user_id))`,
    // The large columns come last, because SQLite must read past them to reach any that follow.
    `create table submissions (
      id ${key} primary key, user_id ${key} not null references users (id),
      problem ${key} not null references problems (id), assignment_id ${key} references assignments (id),
      filename text not null, address text not null, received_at ${key} not null, job_id ${key} not null,
      verdict text, score double precision, version ${key}, source ${bytes} not null, result text)`,
    "create index submissions_by_user on submissions (user_id, received_at)",
    "create index submissions_by_assignment on submissions (assignment_id, received_at)",
    "create index submissions_by_problem on submissions (problem, received_at)",
    `create table jobs (
      id ${key} primary key, owner ${key} not null, turn integer not null,
      submission_id ${key} references submissions (id), version ${key} not null references problem_versions (hash),
      filename text not null, options text not null, status text not null, attempts integer not null,
      queued_at ${key} not null, started_at ${key}, leased_until ${key}, finished_at ${key},
      source ${bytes} not null, result text)`,
    "create index jobs_by_turn on jobs (turn, queued_at) where finished_at is null",
    "create index jobs_by_owner on jobs (owner, queued_at)",
    "create index jobs_by_end on jobs (finished_at)",
    `create table overrides (
      id ${key} primary key, assignment_id ${key} not null references assignments (id),
      user_id ${key} not null references users (id), problem ${key} not null, score double precision,
      reason text not null, author_id ${key} not null references users (id), at ${key} not null)`,
    `create table questions (
      id ${key} primary key, asker_id ${key} references users (id), assignment_id ${key} references assignments (id),
      problem ${key}, text text not null, asked_at ${key} not null, answer text,
      answerer_id ${key} references users (id), answered_at ${key}, for_all integer not null)`,
  ];
}
