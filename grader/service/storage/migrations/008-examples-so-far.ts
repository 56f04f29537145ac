/** What a job has found so far, which its student sees while they wait. */
export function examplesSoFar(): string[] {
  return ["alter table jobs add column examples_so_far text"];
}
