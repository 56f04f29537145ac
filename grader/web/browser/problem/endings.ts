export function hasEnding(filename: string, endings: string[]): boolean {
  const ending = /\.[^.]*$/.exec(filename)?.[0] ?? "";
  return endings.includes(ending) || endings.includes(ending.toLowerCase());
}
