type Engine = "sqlite" | "postgres";

/** All that is there becomes the course `default`, with everyone in the role that they had. */
export function courses(engine: Engine): string[] {
  const key = engine === "sqlite" ? "text" : 'text collate "C"';
  return [
    ...membership(key),
    ...settings(key),
    ...teams(key),
    ...reviews(key),
    ...records(key),
    ...authoring(key, engine),
    ...indexes(),
  ];
}

const course = (key: string): string => `course_id ${key} not null references courses (id)`;
const assignment = (key: string): string => `assignment_id ${key} not null references assignments (id)`;
const user = (key: string, column = "user_id"): string => `${column} ${key} not null references users (id)`;

function membership(key: string): string[] {
  const scoped = ["assignments", "submissions", "questions", "drafts", "jobs"];
  return [
    `create table courses (
      id ${key} primary key, title text not null, term text not null, scale double precision not null,
      archived integer not null)`,
    "insert into courses values ('default', 'Juiz', '', 100, 0)",
    `create table members (
      ${course(key)}, ${user(key)}, role text not null, sections text not null, has_left integer not null,
      primary key (course_id, user_id))`,
    "create index members_by_user on members (user_id)",
    `insert into members
      select 'default', id, case role when 'student' then 'student' else 'instructor' end, '[]', 0 from users`,
    "alter table users add column admin integer not null default 0",
    "update users set admin = 1 where role = 'admin'",
    "alter table users drop column role",
    ...scoped.map((table) => `alter table ${table} add column course_id ${key} not null default 'default'`),
    `alter table problems add column course_id ${key}`,
    `create table course_problems (
      ${course(key)}, id ${key} not null references problems (id),
      version ${key} not null references problem_versions (hash), removed integer not null, changed_at ${key} not null,
      primary key (course_id, id))`,
  ];
}

function settings(key: string): string[] {
  const columns = [
    "sections text not null default '[]'",
    "schedules text not null default '[]'",
    "room text",
    "team_size integer not null default 1",
    "late text",
    "weight double precision not null default 1",
    "review text",
    "review_released integer not null default 0",
    `deleted_at ${key}`,
  ];
  return [
    ...columns.map((column) => `alter table assignments add column ${column}`),
    "alter table questions add column sections text not null default '[]'",
    `create table former_sections (
      ${assignment(key)}, ${user(key)}, sections text not null, primary key (user_id, assignment_id))`,
  ];
}

function teams(key: string): string[] {
  return [
    `create table teams (id ${key} primary key, ${assignment(key)}, name text not null, code ${key} not null)`,
    "create index teams_by_assignment on teams (assignment_id)",
    `create table team_members (
      ${assignment(key)}, ${user(key)}, team_id ${key} not null references teams (id),
      primary key (assignment_id, user_id))`,
    "create index team_members_by_user on team_members (user_id)",
    "create index team_members_by_team on team_members (team_id)",
    `alter table submissions add column team_id ${key}`,
    "alter table submissions add column brought_in integer not null default 0",
    `alter table submissions add column submitted_by ${key}`,
  ];
}

function reviews(key: string): string[] {
  const review = `submission_id ${key} not null references reviews (submission_id) on delete cascade`;
  return [
    `create table rubric_items (
      id ${key} primary key, ${assignment(key)}, problem ${key}, text text not null, points double precision not null,
      created_at ${key} not null)`,
    `create table reviews (
      submission_id ${key} primary key references submissions (id) on delete cascade, ${assignment(key)},
      done integer not null, adjustment double precision not null, summary text not null, ${user(key, "grader_id")},
      changed_at ${key} not null)`,
    "create index reviews_by_assignment on reviews (assignment_id)",
    `create table review_items (
      ${review}, item_id ${key} not null references rubric_items (id) on delete cascade,
      primary key (submission_id, item_id))`,
    `create table review_comments (
      id ${key} primary key, ${review}, batch ${key}, file text, line integer, text text not null,
      ${user(key, "author_id")}, at ${key} not null)`,
    "create index review_comments_by_submission on review_comments (submission_id)",
    `create table second_looks (
      id ${key} primary key, ${review}, ${user(key, "asker_id")}, text text not null, asked_at ${key} not null,
      answer text, answerer_id ${key} references users (id), answered_at ${key})`,
    "create index second_looks_by_submission on second_looks (submission_id)",
    `create table review_shares (
      ${assignment(key)}, entrant_id ${key} not null, ${user(key, "grader_id")}, primary key (assignment_id, entrant_id))`,
  ];
}

function records(key: string): string[] {
  return [
    "alter table overrides add column note text not null default ''",
    `create table grade_overrides (
      id ${key} primary key, ${course(key)}, assignment_id ${key} references assignments (id), ${user(key)},
      grade double precision, reason text not null, note text not null, ${user(key, "author_id")}, at ${key} not null)`,
    `create table changes (
      id ${key} primary key, course_id ${key} references courses (id), at ${key} not null, kind text not null,
      author_id ${key} references users (id), subject_id ${key} references users (id),
      assignment_id ${key} references assignments (id), details text not null)`,
    "create index changes_by_course on changes (course_id, at, id)",
    "create index changes_by_assignment on changes (assignment_id)",
    "create index changes_by_subject on changes (subject_id, course_id, at, id)",
  ];
}

function authoring(key: string, engine: Engine): string[] {
  return [
    `create table working_files (
      ${course(key)}, problem ${key} not null, path ${key} not null, hash ${key} not null, size integer not null,
      data ${engine === "sqlite" ? "blob" : "bytea"} not null, primary key (course_id, problem, path))`,
    `create table publications (
      id ${key} primary key, ${course(key)}, problem ${key} not null,
      version ${key} not null references problem_versions (hash), ${user(key, "author_id")}, at ${key} not null)`,
    `create table checks (
      id ${key} primary key references jobs (id) on delete cascade, ${course(key)}, problem ${key} not null,
      kind text not null, progress text)`,
  ];
}

/** The columns that were added lie behind a submission's code, so lists and marks are read from indexes. */
function indexes(): string[] {
  const replaced = ["time", "verdict", "outcome", "problem", "assignment"];
  return [
    ...replaced.map((name) => `drop index submissions_by_${name}`),
    "create index submissions_by_time on submissions (course_id, received_at, id)",
    "create index submissions_by_verdict on submissions (course_id, verdict, received_at, id)",
    "create index submissions_by_outcome on submissions (course_id, problem, version, verdict)",
    "create index submissions_by_problem on submissions (course_id, problem, received_at, id)",
    "create index submissions_by_member on submissions (course_id, user_id, received_at, id)",
    `create index submissions_by_assignment
      on submissions (assignment_id, received_at, id, user_id, team_id, problem, verdict, score)`,
    "create index submissions_by_team on submissions (team_id) where team_id is not null",
    "create index assignments_by_course on assignments (course_id)",
    "create index overrides_by_assignment on overrides (assignment_id)",
  ];
}
