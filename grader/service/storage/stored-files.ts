// A submission's files in a row: the entry in `filename` and `source`, and any others in `others`.
import type { Submission } from "../../judge/submission.ts";
import { bytesOf, type Tables } from "./tables.ts";

export type StoredFiles = Pick<Tables["submissions"], "filename" | "source" | "others">;

type StoredFile = { filename: string; source: string };

export function toStored({ filename, source, others = [] }: Submission): StoredFiles {
  const encoded = others.map(
    (file): StoredFile => ({ filename: file.filename, source: Buffer.from(file.source).toString("base64") }),
  );
  return { filename, source: Buffer.from(source), others: encoded.length > 0 ? JSON.stringify(encoded) : null };
}

export function fromStored({ filename, source, others }: StoredFiles): Submission {
  const encoded: StoredFile[] = JSON.parse(others ?? "[]");
  const decoded = encoded.map((file) => ({ filename: file.filename, source: Buffer.from(file.source, "base64") }));
  return { filename, source: bytesOf(source), others: decoded };
}
