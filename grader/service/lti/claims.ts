// What a platform says in a launch and in a roster, in the terms of Juiz.

import { z } from "zod";
import type { Claimed } from "../providers/identities.ts";
import { tidyClaim } from "../providers/identities.ts";
import type { Platform } from "../providers/provider.ts";
import type { CourseRole } from "../storage/course-tables.ts";

export const LTI = "https://purl.imsglobal.org/spec/lti/claim";
export const DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim";
const GRADES = "https://purl.imsglobal.org/spec/lti-ags";
const ROSTER = "https://purl.imsglobal.org/spec/lti-nrps";

export const SCOPES = {
  score: `${GRADES}/scope/score`,
  lineItems: `${GRADES}/scope/lineitem.readonly`,
  roster: `${ROSTER}/scope/contextmembership.readonly`,
};

export const LTI_VERSION = "1.3.0";

export const opaqueId = z
  .string()
  .min(1)
  .max(255)
  .regex(/^[^\0\p{Cs}]*$/u);
const url = z
  .string()
  .max(2000)
  .regex(/^[^\0\p{Cs}]*$/u);
const fields = z.record(z.string(), z.unknown());

const launchClaims = z.looseObject({
  sub: opaqueId,
  [`${LTI}/version` as const]: z.literal(LTI_VERSION),
  [`${LTI}/message_type` as const]: z.enum(["LtiResourceLinkRequest", "LtiDeepLinkingRequest"]),
  [`${LTI}/deployment_id` as const]: opaqueId,
  [`${LTI}/target_link_uri` as const]: url.nullish(),
  [`${LTI}/roles` as const]: z.array(z.string()),
  [`${LTI}/context` as const]: z.looseObject({ id: opaqueId }),
  [`${LTI}/resource_link` as const]: z.object({ id: opaqueId }).nullish(),
  [`${LTI}/custom` as const]: fields.catch({}),
  [`${LTI}/lis` as const]: fields.catch({}),
  [`${LTI}/ext` as const]: fields.catch({}),
  [`${GRADES}/claim/endpoint` as const]: z.object({ lineitem: url.nullish(), lineitems: url.nullish() }).nullish(),
  [`${ROSTER}/claim/namesroleservice` as const]: z.object({ context_memberships_url: url }).nullish(),
  [`${DEEP_LINKING}/deep_linking_settings` as const]: z
    .object({ deep_link_return_url: url, data: z.string().nullish() })
    .nullish(),
});

export interface Launch {
  deployment: string;
  target?: string;
  person: Claimed;
  /** Undefined for someone who neither studies nor teaches there, such as an observer. */
  role?: CourseRole;
  context: { id: string; title: string; rosterUrl?: string; lineItemsUrl?: string };
  /** The id that Juiz gave the link when it was made. */
  assignment?: string;
  lineItem?: string;
  /** An instructor is choosing what a new link will open. */
  deepLink?: { returnUrl: string; data?: string };
}

/** It throws if a claim that LTI requires is missing. */
export function launchOf(payload: unknown, platform: Platform): Launch {
  const parsed = launchClaims.safeParse(payload);
  if (!parsed.success) throw new Error(`claim ${parsed.error.issues[0]?.path.join(".")}`);
  const claims = parsed.data;
  const [context, custom] = [claims[`${LTI}/context`], claims[`${LTI}/custom`]];
  const [grades, settings] = [claims[`${GRADES}/claim/endpoint`], claims[`${DEEP_LINKING}/deep_linking_settings`]];
  const isDeepLink = claims[`${LTI}/message_type`] === "LtiDeepLinkingRequest";
  if (!(isDeepLink ? settings : claims[`${LTI}/resource_link`]))
    throw new Error(`claim ${isDeepLink ? "deep_linking_settings" : "resource_link"}`);
  const names = { number: claims[`${LTI}/lis`].person_sourcedid, username: claims[`${LTI}/ext`].user_username };
  return {
    deployment: claims[`${LTI}/deployment_id`],
    target: claims[`${LTI}/target_link_uri`] ?? undefined,
    person: personOf(claims.sub, claims, names[platform.usernameFrom]),
    role: courseRoleIn(claims[`${LTI}/roles`]),
    context: {
      id: context.id,
      title: tidyClaim(context.title) ?? tidyClaim(context.label) ?? context.id,
      rosterUrl: claims[`${ROSTER}/claim/namesroleservice`]?.context_memberships_url,
      lineItemsUrl: grades?.lineitems ?? undefined,
    },
    assignment: tidyClaim(custom.assignment),
    lineItem: grades?.lineitem ?? undefined,
    deepLink:
      isDeepLink && settings
        ? { returnUrl: settings.deep_link_return_url, data: settings.data ?? undefined }
        : undefined,
  };
}

export const rosterPage = z.object({
  members: z.array(
    z.looseObject({ user_id: z.union([opaqueId, z.int().transform(String)]), roles: z.array(z.string()) }),
  ),
});

export interface Listed {
  person: Claimed;
  role: CourseRole;
}

/** Those who are active, and study or teach. */
export function listedIn({ members }: z.output<typeof rosterPage>, { usernameFrom }: Platform): Listed[] {
  return members.flatMap((member) => {
    const role = (member.status ?? "Active") === "Active" ? courseRoleIn(member.roles) : undefined;
    const username = usernameFrom === "number" ? member.lis_person_sourcedid : member.ext_user_username;
    const person = personOf(member.user_id, member, username);
    // Moodle escapes an ampersand here, and not in a launch.
    return role ? { role, person: { ...person, name: person.name?.replaceAll("&amp;", "&") } } : [];
  });
}

function personOf(subject: string, claims: Record<string, unknown>, username: unknown): Claimed {
  const inParts = [claims.given_name, claims.family_name].map(tidyClaim).join(" ");
  return {
    subject,
    // Canvas sends the name of its variable for someone who has no such value.
    username: tidyClaim(username)?.replace(/^\$.*/, "") || undefined,
    name: tidyClaim(claims.name) ?? tidyClaim(inParts),
    email: tidyClaim(claims.email),
  };
}

/**
 * Only a role in the course counts, and never one in the institution. An assistant is also sent as an instructor, so that
 * is looked for first.
 */
function courseRoleIn(roles: string[]): CourseRole | undefined {
  const own = roles.map((role) => role.replace(/^http:\/\/purl\.imsglobal\.org\/vocab\/lis\/v2\/membership[#/]/, ""));
  if (own.some((role) => /^(Instructor#)?(TeachingAssistant|Grader)/.test(role))) return "assistant";
  return own.includes("Instructor") ? "instructor" : own.includes("Learner") ? "student" : undefined;
}
