// The tables of signing in through another system, and of LTI. See tables.ts.

import type { Flag } from "./flag.ts";

/** The columns of a task that one server at a time does in the background. See lti/turns.ts. */
export interface Turn {
  dueAt: string;
  holder: string | null;
  /** In a row. */
  failures: number;
  /** What the platform said to the last try, if that failed. */
  fault: string | null;
}

export interface PlatformTables {
  serverSettings: { name: string; value: string };
  /** An LTI platform, or an OpenID Connect provider. `settings` is JSON. */
  providers: {
    id: string;
    kind: "lti" | "oidc";
    name: string;
    issuer: string;
    clientId: string;
    enabled: Flag;
    settings: string;
  };
  /** It goes by the issuer, so that it outlives a platform's registration. */
  identities: { issuer: string; subject: string; userId: string; madeAccount: Flag };
  /** The one that was chosen last signs. All are published. */
  signingKeys: { id: string; privateKey: string; createdAt: string; chosenAt: string | null };
  /** Its id comes from the token's nonce, which is thereby spent. `message` is JSON. */
  launches: {
    id: string;
    providerId: string;
    userId: string | null;
    message: string | null;
    entered: Flag;
    at: string;
  };
  /** A platform's course, and the course here that it is connected to. Its turn is that of reading the roster. */
  ltiContexts: Turn & {
    id: string;
    providerId: string;
    courseId: string;
    title: string;
    rosterUrl: string | null;
    lineItemsUrl: string | null;
    syncedAt: string | null;
    /** JSON: the people in the roster who could not be enrolled, and why. */
    leftOut: string;
  };
  /** `rosterRole` is the role that the roster last gave them, and is null until it has listed them. */
  ltiMembers: { contextId: string; userId: string; rosterRole: "student" | "assistant" | "instructor" | null };
  /** A column of the platform's gradebook. Its turn is that of sending the marks. */
  ltiLinks: Turn & {
    id: string;
    contextId: string;
    assignmentId: string;
    lineItem: string;
    /** An instructor has let an exam's marks go. */
    released: Flag;
    /** A hash of what the marks depended on when they were last worked out. */
    basis: string;
  };
  /** The latest score of each student, as JSON, and whether the platform has it. */
  ltiScores: Omit<Turn, "holder"> & {
    linkId: string;
    userId: string;
    score: string;
    state: "waiting" | "sent" | "refused";
    /** The timestamp that the last try carried. */
    stampedAt: string;
  };
}
