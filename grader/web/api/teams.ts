import { z } from "zod";
import { requireAssignment } from "../../service/assignments/find.ts";
import { formTeam, joinTeam, leaveTeam, ownTeam } from "../../service/teams/own.ts";
import { changeTeam, copyTeams, createTeam, deleteTeam, importTeams, listTeams } from "../../service/teams/staff.ts";
import type { Call } from "../route.ts";
import { api } from "../route.ts";
import { bySection, id, newIdOf, phrase } from "./fields.ts";

const name = phrase(100);
const plan = z.strictObject({
  name,
  members: z.array(id).min(1).max(100).describe("Usernames. Each is taken from any other team"),
});
const member = z.object({ username: z.string(), name: z.string(), sections: z.array(z.string()) });

const own = z
  .object({
    id: z.string(),
    name: z.string(),
    code: z.string().describe("With this the others join"),
    members: z.array(z.object({ name: z.string(), you: z.boolean() })),
    hasSubmitted: z.boolean(),
  })
  .nullable();
const ownAnswer = z.object({ team: own });

const ownTeamOf = async ({ service, visitor, param }: Pick<Call, "service" | "visitor" | "param">) => ({
  team: await ownTeam(service.db, visitor, param("id")),
});

export const teamsApi = [
  api({
    method: "get",
    path: "/assignments/:id/team",
    needs: "take-part",
    summary: "A student's own team, or null",
    answer: ownAnswer,
    handle: ownTeamOf,
  }),
  api({
    method: "post",
    path: "/assignments/:id/team",
    needs: "take-part",
    summary:
      "A student makes a team with a name, or joins one with its code. What they handed in alone becomes the team's",
    body: z.union([z.strictObject({ name }), z.strictObject({ code: phrase(40) })]),
    answer: ownAnswer,
    async handle(call) {
      const { service, visitor, param, body } = call;
      if ("name" in body) await formTeam(service.db, visitor, param("id"), body.name);
      else await joinTeam(service.db, visitor, param("id"), body.code);
      return ownTeamOf(call);
    },
  }),
  api({
    method: "delete",
    path: "/assignments/:id/team",
    needs: "take-part",
    summary: "A student leaves their team, if it has handed nothing in",
    status: 204,
    handle: ({ service, visitor, param }) => leaveTeam(service.db, visitor, param("id")),
  }),
  api({
    method: "get",
    path: "/assignments/:id/teams",
    needs: "run-assignments",
    summary: "List the teams, and the students who have none",
    query: bySection,
    answer: z.object({
      teams: z.array(z.object({ id: z.string(), name: z.string(), members: z.array(member) })),
      alone: z.array(member),
    }),
    handle: async ({ service: { db }, visitor, param }) =>
      listTeams(db, visitor, await requireAssignment(db, visitor, param("id"))),
  }),
  api({
    method: "post",
    path: "/assignments/:id/teams",
    needs: "run-assignments",
    summary: "Make a team, of any size",
    body: plan,
    status: 201,
    answer: z.object({ id: z.string() }),
    creates: { table: "teams", again: newIdOf },
    handle: (call) =>
      createTeam(call.service.db, call.visitor, call.param("id"), call.body, call.newId).then(() => newIdOf(call)),
  }),
  api({
    method: "put",
    path: "/assignments/:id/teams/:team",
    needs: "run-assignments",
    summary: "Rename a team, or change its members. It keeps its submissions",
    body: plan,
    status: 204,
    handle: ({ service, visitor, param, body }) => changeTeam(service.db, visitor, param("id"), param("team"), body),
  }),
  api({
    method: "delete",
    path: "/assignments/:id/teams/:team",
    needs: "run-assignments",
    summary: "Delete a team. Each submission goes back to its author",
    status: 204,
    handle: ({ service, visitor, param }) => deleteTeam(service.db, visitor, param("id"), param("team")),
  }),
  api({
    method: "post",
    path: "/assignments/:id/team-imports",
    needs: "run-assignments",
    summary: "Import teams from a CSV file, or from another assignment",
    body: z.union([
      z.strictObject({ filename: phrase(255).default("teams.csv"), file: z.base64() }),
      z.strictObject({ from: id }),
    ]),
    answer: z.object({ teams: z.int() }),
    handle: async ({ service: { db }, visitor, param, body }) => ({
      teams: await ("from" in body
        ? copyTeams(db, visitor, param("id"), body.from)
        : importTeams(db, visitor, param("id"), body.filename, Buffer.from(body.file, "base64"))),
    }),
  }),
];
