import * as z from "zod";
import { MOST_REPLACED } from "../../service/drafts/draft.ts";
import { listDrafts, saveDraft } from "../../service/drafts/drafts.ts";
import { notFound } from "../../service/refusal.ts";
import { api } from "../route.ts";
import { file, id } from "./fields.ts";

const draftId = z.string().regex(/^[\w-]{1,64}$/);
const revision = z.int().min(1).max(1_000_000_000).describe("It goes up with each edit. An older one is ignored");

const draft = z.object({
  problem: id,
  assignment: id.nullable().describe("Null for practice"),
  language: id,
  revision,
  files: z.array(file).min(1).max(2000),
  submitted: z.boolean().describe("It was submitted just as it is"),
  editedAt: z.iso.datetime(),
  replaces: z
    .array(z.object({ id: draftId, revision }))
    .max(MOST_REPLACED)
    .describe("The drafts that it was typed on top of. Each is deleted, unless it has a later revision"),
});

export const draftFilter = z.object({ problem: id.optional(), assignment: id.optional() });

export const draftsApi = [
  api({
    method: "get",
    path: "/drafts",
    needs: "take-part",
    inLockdown: "session",
    isQuick: true,
    summary: "The caller's drafts, the latest first",
    query: draftFilter,
    answer: z.array(draft.extend({ id: draftId })),
    handle: ({ service, visitor, query }) => listDrafts(service.db, visitor, query),
  }),
  api({
    method: "put",
    path: "/drafts/:id",
    needs: "take-part",
    inLockdown: "session",
    summary: "Keep a draft, under an id that the caller makes up. It is not a submission",
    body: draft,
    status: 204,
    async handle({ service, visitor, param, body }) {
      if (!draftId.safeParse(param("id")).success) throw notFound();
      await saveDraft(service, visitor, { ...body, id: param("id") });
    },
  }),
];
