// The cost of the search for similar pairs in one class. From the repository's root:
//   npx esbuild test/bench/similarity.ts --bundle --packages=external --format=esm --outfile=dist/bench.mjs
//   node dist/bench.mjs 3000
import { program, similarAmong } from "../classroom/similarity/programs.ts";

const size = Number(process.argv[2] ?? 300);
// Half are one of five programs with a line of their own, a quarter are renamed copies, and a quarter are unrelated.
const sources = Array.from({ length: size }, (_, i) => {
  if (i % 2 === 0) return program(i % 5, 10) + program(i, 1).replace(/.*\n/, "");
  return i % 4 === 1 ? program(i % 20, 10, `v${i}`) : program(i);
});

await similarAmong([program(1), program(2)], "problems");
const before = process.cpuUsage();
const pairs = await similarAmong(sources, "problems");
const { user, system } = process.cpuUsage(before);
const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
console.log({ size, pairs: pairs.length, cpuMs: Math.round((user + system) / 1000), peakMb });
