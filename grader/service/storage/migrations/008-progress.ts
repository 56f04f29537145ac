/** What a job has found so far, which its student sees while they wait. */
export function progress(): string[] {
  return ["alter table jobs add column progress text"];
}
