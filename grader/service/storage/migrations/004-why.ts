/** A contest does not gain the button, since its teams did not start with one. */
export function why(): string[] {
  return [
    "alter table assignments add column why integer not null default 1",
    "update assignments set why = 0 where ranking <> 'none'",
  ];
}
