import * as z from "zod";
import { acceptInvite, makeFirstAdmin } from "../../service/accounts/links.ts";
import { checkLogin } from "../../service/accounts/login.ts";
import type { User } from "../../service/accounts/users.ts";
import { api, type Call } from "../route.ts";
import { signIn, signOut } from "../session.ts";
import { id, password, text, userShape } from "./fields.ts";

async function signedIn({ context, site }: Pick<Call, "context" | "site">, user: User): Promise<User> {
  await signIn(context, site, user);
  return user;
}

export const sessionApi = [
  api({
    method: "post",
    path: "/session",
    role: "anyone",
    summary: "Sign a browser in",
    body: z.object({ username: text(200), password }),
    answer: userShape,
    handle: async (call) =>
      signedIn(call, await checkLogin(call.service.db, call.body.username, call.body.password, call.address)),
  }),
  api({
    method: "delete",
    path: "/session",
    role: "anyone",
    summary: "Sign a browser out",
    status: 204,
    handle: ({ context, site }) => signOut(context, site),
  }),
  api({
    method: "post",
    path: "/setup",
    role: "anyone",
    summary: "Make the first administrator, with the link that the server printed",
    body: z.object({ token: id, username: text(200), password }),
    answer: userShape,
    handle: async (call) =>
      signedIn(call, await makeFirstAdmin(call.service.db, call.body.token, call.body.username, call.body.password)),
  }),
  api({
    method: "post",
    path: "/invitation",
    role: "anyone",
    summary: "Set a password with a one-time link",
    body: z.object({ token: id, password }),
    answer: userShape,
    handle: async (call) => signedIn(call, await acceptInvite(call.service.db, call.body.token, call.body.password)),
  }),
];
