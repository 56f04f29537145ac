// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work in a fresh clone.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { hashOf, sourceStamp } from "./stamp.mjs";

const INSTALLED = "node_modules/.juiz-lock";

const read = (file) => (existsSync(file) ? readFileSync(file, "utf8") : "");
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

const lock = hashOf(["package-lock.json"]);
if (read(INSTALLED) !== lock) {
  console.error("Installing the packages that Juiz needs…");
  // `npm install` keeps what is already right; no package here needs an install script.
  run("npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error");
  writeFileSync(INSTALLED, lock);
}
if (!process.argv.includes("--no-build") && read("dist/stamp") !== sourceStamp()) {
  console.error("Building…");
  run("node .scripts/build.mjs");
}
