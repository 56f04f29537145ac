type Engine = "sqlite" | "postgres";

/** Signing in through another system, and the rosters and marks that pass between Juiz and a learning platform. */
export function signInAndLti(engine: Engine): string[] {
  const key = engine === "sqlite" ? "text" : 'text collate "C"';
  const user = `user_id ${key} not null references users (id)`;
  const provider = `provider_id ${key} not null references providers (id) on delete cascade`;
  const context = `context_id ${key} not null references lti_contexts (id) on delete cascade`;
  const turn = `due_at ${key} not null, holder ${key}, failures integer not null, fault text`;
  return [
    `alter table assignments add column origin ${key}`,
    "alter table users add column opened_by_instructor integer not null default 0",
    // Nothing says who made the links that were used before, and an instructor could make any student's.
    `update users set opened_by_instructor = 1 where password_hash is not null and admin = 0
      and id not in (select user_id from members where role = 'instructor')`,
    `create table server_settings (name ${key} primary key, value text not null)`,
    `create table providers (
      id ${key} primary key, kind text not null, name text not null, issuer ${key} not null, client_id ${key} not null,
      enabled integer not null, settings text not null, unique (kind, issuer, client_id))`,
    `create table identities (
      issuer ${key} not null, subject ${key} not null, ${user}, made_account integer not null,
      primary key (issuer, subject), unique (user_id, issuer))`,
    `create table signing_keys (
      id ${key} primary key, private_key text not null, created_at ${key} not null, chosen_at ${key})`,
    `create table launches (
      id ${key} primary key, ${provider}, user_id ${key} references users (id), message text, entered integer not null,
      at ${key} not null)`,
    `create table lti_contexts (
      id ${key} primary key, ${provider}, course_id ${key} not null references courses (id), title text not null,
      roster_url text, line_items_url text, synced_at ${key}, left_out text not null, ${turn})`,
    `create table lti_members (${context}, ${user}, roster_role text, launch_role text,
      primary key (context_id, user_id))`,
    `create table lti_links (
      id ${key} primary key, ${context}, assignment_id ${key} not null references assignments (id),
      line_item text not null, released_until ${key}, basis text not null, ${turn})`,
    `create table lti_scores (
      link_id ${key} not null references lti_links (id) on delete cascade, ${user}, score text not null,
      state text not null, stamped_at ${key} not null, due_at ${key} not null, failures integer not null, fault text,
      primary key (link_id, user_id))`,
  ];
}
