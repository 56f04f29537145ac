export function severalFiles(): string[] {
  return ["alter table submissions add column others text", "alter table jobs add column others text"];
}
