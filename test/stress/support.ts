/** The first inputs one step smaller than this one. */
export async function smallerOf(source, input, most = 200) {
  const smaller = [];
  for await (const batch of source.smaller(input)) if (smaller.push(...batch) >= most) break;
  return smaller;
}
