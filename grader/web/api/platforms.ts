// An instructor's routes for a course that is connected to a learning platform.

import { z } from "zod";
import { connectLaunch, deepLinkReply } from "../../service/lti/choices.ts";
import { disconnect } from "../../service/lti/connections.ts";
import { askForSync, forgetLink, platformStatus, sendAll } from "../../service/lti/status.ts";
import { api } from "../route.ts";
import { bySection, id, instant, phrase, text } from "./fields.ts";

const named = { username: z.string(), name: z.string() };
const fault = z.string().nullable().describe("What the platform said to the last try, if that failed");

const link = z.object({
  id,
  assignment: id,
  title: z.string(),
  hold: z.enum(["review", "exam-running", "exam"]).nullable().describe("Why nothing is sent yet"),
  fault,
  sent: z.int(),
  unsent: z.array(z.object({ ...named, state: z.enum(["waiting", "refused"]), grade: z.number().nullable(), fault })),
});

const connection = z.object({
  id,
  platform: z.string(),
  enabled: z.boolean(),
  title: z.string(),
  hasRoster: z.boolean(),
  syncedAt: instant.nullable(),
  fault,
  leftOut: z.array(z.object({ name: z.string(), reason: z.string() })),
  links: z.array(link),
});

const afterLaunch = { method: "post", needs: "use-account", outsideCourses: true } as const;

export const platformsApi = [
  api({
    ...afterLaunch,
    path: "/launches/:id/connection",
    summary: "Connect the platform's course that the caller came from to one that they teach here, or to a new one",
    body: z.union([
      z.strictObject({ course: id }),
      z.strictObject({ id, title: phrase(200), term: text(100).trim().optional() }),
    ]),
    status: 204,
    handle: ({ service, visitor, param, body }) => connectLaunch(service.db, visitor, param("id"), body),
  }),
  api({
    ...afterLaunch,
    path: "/launches/:id/choice",
    summary: "Choose what a platform's new link will open. The token is to be posted to the platform",
    body: z.strictObject({ assignment: id.nullable() }),
    answer: z.object({ token: z.string() }),
    handle: async ({ service, site, visitor, param, body }) => ({
      token: await deepLinkReply(service.db, visitor.user, param("id"), body.assignment, site.url()),
    }),
  }),
  api({
    method: "get",
    path: "/connections",
    needs: "export-marks",
    summary: "The platforms' courses that this one is connected to, and the marks that are waiting or were refused",
    query: bySection,
    answer: z.object({ connections: z.array(connection), unknown: z.array(z.object(named)) }),
    handle: ({ service, visitor, lang }) => platformStatus(service.db, visitor, lang),
  }),
  api({
    method: "post",
    path: "/connections/:id/syncs",
    needs: "manage-people",
    summary: "Have the roster read in a moment",
    status: 204,
    handle: ({ service, visitor, param }) => askForSync(service.db, visitor, param("id")),
  }),
  api({
    method: "delete",
    path: "/connections/:id",
    needs: "manage-people",
    inArchive: true,
    summary: "Disconnect. Members and work stay",
    status: 204,
    handle: ({ service, visitor, param }) => disconnect(service.db, visitor, param("id")),
  }),
  api({
    method: "post",
    path: "/gradebook-links/:id/sendings",
    needs: "export-marks",
    summary: "Send every mark of a column again. For an exam that is over, this releases them",
    status: 204,
    handle: ({ service, visitor, param }) => sendAll(service.db, visitor, param("id")),
  }),
  api({
    method: "delete",
    path: "/gradebook-links/:id",
    needs: "export-marks",
    summary: "Forget a column that was deleted on the platform",
    status: 204,
    handle: ({ service, visitor, param }) => forgetLink(service.db, visitor, param("id")),
  }),
];
