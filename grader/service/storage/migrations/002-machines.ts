export function machines(engine: "sqlite" | "postgres"): string[] {
  const key = engine === "sqlite" ? "text" : 'text collate "C"';
  return [
    `create table holdings (
      holder ${key} not null, problem ${key} not null references problems (id), version ${key},
      seen_at ${key} not null, primary key (problem, holder))`,
    "alter table jobs add column build text",
  ];
}
