/** Few keys whose sets hold every member between them. Among equals the earlier key wins. */
export function greedyCover<Key, Member>(sets: Map<Key, Member[]>): Key[] {
  const left = new Set([...sets.values()].flat());
  const membersOf = (key: Key): Member[] => sets.get(key) ?? [];
  const gain = (key: Key): number => membersOf(key).filter((member) => left.has(member)).length;
  let chosen: Key[] = [];
  while (left.size > 0) {
    const best = [...sets.keys()].reduce((found, key) => (gain(key) > gain(found) ? key : found));
    chosen.push(best);
    for (const member of membersOf(best)) left.delete(member);
  }
  // This drops each choice that later ones have made needless.
  for (const key of [...chosen]) {
    const others = chosen.filter((other) => other !== key);
    const covered = new Set(others.flatMap(membersOf));
    if (membersOf(key).every((member) => covered.has(member))) chosen = others;
  }
  return chosen;
}
