import { Readable } from "node:stream";
import { z } from "zod";
import type { Download } from "../../service/downloads/downloads.ts";
import { DOWNLOADS, download } from "../../service/downloads/downloads.ts";
import { notFound } from "../../service/refusal.ts";
import { api } from "../route.ts";
import { bySection } from "./fields.ts";

export const excelQuery = bySection.extend({
  excel: z.enum(["true", "false"]).optional().describe("For a CSV file, as --excel"),
});

/** A file that is sent in pieces, as fast as it is taken. */
export function attachment(
  name: string,
  type: string,
  pieces: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Response {
  const isPlain = /^[\w.-]+$/.test(name);
  const filename = isPlain ? `filename="${name}"` : `filename*=UTF-8''${encodeURIComponent(name)}`;
  const headers = { "Content-Type": type, "Content-Disposition": `attachment; ${filename}` };
  return new Response(Readable.toWeb(Readable.from(pieces)) as ReadableStream, { headers });
}

export const downloadsApi = [
  api({
    method: "get",
    path: "/assignments/:id/downloads/:file",
    needs: "export-marks",
    summary: `A file of juiz grade: ${Object.keys(DOWNLOADS).join(", ")}`,
    query: excelQuery,
    answer: "application/octet-stream",
    handle: async ({ service, visitor, param, query, lang }) => {
      const file = param("file") as Download;
      if (!Object.hasOwn(DOWNLOADS, file)) throw notFound();
      return attachment(
        file,
        DOWNLOADS[file],
        await download(service, visitor, param("id"), file, { lang, excel: query.excel === "true" }),
      );
    },
  }),
];
