/** Gathers the values under their keys, both in the order in which they come. */
export function group<Key, Value>(pairs: (readonly [Key, Value])[]): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const [key, value] of pairs) {
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(value);
  }
  return groups;
}
