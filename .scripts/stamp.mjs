import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export function hashOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${file.replaceAll("\\", "/")}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** A fingerprint of all that the build is made from. */
export function sourceStamp() {
  const sources = ["grader", "reference", ".scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.endsWith(".pyc"))
      .map((entry) => join(entry.parentPath, entry.name)),
  );
  return hashOf([...sources.sort(), "package-lock.json"]);
}
