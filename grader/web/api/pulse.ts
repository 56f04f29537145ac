import * as z from "zod";
import { pulseOf } from "../../service/pulse.ts";
import { notePresence } from "../../service/sittings/presence.ts";
import { now } from "../../service/storage/tables.ts";
import { api } from "../route.ts";

export const pulseApi = api({
  method: "get",
  path: "/pulse",
  needs: "take-part",
  inLockdown: "any",
  isQuick: true,
  summary: "Whether anything has changed for the caller. An open page asks every few seconds",
  answer: z.object({
    now: z.iso.datetime().describe("By the server's clock"),
    stamp: z.string().describe("It changes with the caller's assignments, submissions, marks and questions"),
    unread: z.int(),
    askAgainInMs: z.int(),
  }),
  async handle({ service, visitor }) {
    await notePresence(service.db, visitor);
    const { stamp, unread, askAgainInMs } = await pulseOf(service, visitor);
    return { now: now(), stamp, unread: unread.length, askAgainInMs };
  },
});
