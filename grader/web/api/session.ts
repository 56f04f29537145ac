import * as z from "zod";
import { acceptInvite, makeFirstAdmin } from "../../service/accounts/links.ts";
import { checkLogin } from "../../service/accounts/login.ts";
import type { User } from "../../service/accounts/users.ts";
import { DEFAULT_COURSE } from "../../service/courses/course.ts";
import type { Actor } from "../../service/courses/permissions.ts";
import { actorIn } from "../../service/courses/permissions.ts";
import { api, type Call } from "../route.ts";
import { signIn, signOut } from "../session.ts";
import { id, password, text, userShape, userView } from "./fields.ts";

async function signedIn(
  { context, site }: Pick<Call, "context" | "site">,
  user: User,
): Promise<z.output<typeof userShape>> {
  await signIn(context, site, user);
  return userView((await actorIn(site.service.db, user, DEFAULT_COURSE)) as Actor);
}

export const sessionApi = [
  api({
    method: "post",
    path: "/session",
    needs: "nothing",
    summary: "Sign a browser in",
    body: z.object({ username: text(200), password }),
    answer: userShape,
    handle: async (call) =>
      signedIn(call, await checkLogin(call.service.db, call.body.username, call.body.password, call.address)),
  }),
  api({
    method: "delete",
    path: "/session",
    needs: "nothing",
    summary: "Sign a browser out",
    status: 204,
    handle: ({ context, site }) => signOut(context, site),
  }),
  api({
    method: "post",
    path: "/setup",
    needs: "nothing",
    summary: "Make the first administrator, with the link that the server printed",
    body: z.object({ token: id, username: text(200), password }),
    answer: userShape,
    handle: async (call) =>
      signedIn(call, await makeFirstAdmin(call.service.db, call.body.token, call.body.username, call.body.password)),
  }),
  api({
    method: "post",
    path: "/invitation",
    needs: "nothing",
    summary: "Set a password with a one-time link",
    body: z.object({ token: id, password }),
    answer: userShape,
    handle: async (call) => signedIn(call, await acceptInvite(call.service.db, call.body.token, call.body.password)),
  }),
];
