// The bundles hold other packages' code, and their licences ask that each notice goes with it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE = /^(licen[cs]e|copying|notice)/i;

/** One text for all the packages of which some code is in the builds with these metafiles. */
export function licenceNotices(metafiles) {
  const folders = metafiles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => PACKAGE.exec(file)?.[0] ?? []);
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  return ["The files in this folder hold code from these packages.\n", ...notices].join(`\n${"=".repeat(80)}\n`);
}

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
    .map((entry) => read(entry.name));
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const stated = `The package has no licence file. It states ${license}, and its author as ${author?.name ?? author ?? "unknown"}.`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${texts.join("\n\n") || stated}\n`;
}
