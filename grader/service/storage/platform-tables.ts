// The tables of signing in through another system, and of LTI. See tables.ts.

import type { CourseRole } from "./course-tables.ts";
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
  ltiMembers: {
    contextId: string;
    userId: string;
    /** What the roster last said. It is null until that has listed them. */
    rosterRole: CourseRole | null;
    /** A role that a launch gave them, and that the roster has not confirmed. */
    launchRole: CourseRole | null;
  };
  /** A column of the platform's gradebook. Its turn is that of sending the marks. */
  ltiLinks: Turn & {
    id: string;
    contextId: string;
    assignmentId: string;
    lineItem: string;
    /** An instructor let an exam's marks go, when this was its end. A later end needs another release. */
    releasedUntil: string | null;
    /** A hash of what the marks depended on when they were last worked out. */
    basis: string;
  };
  /** The latest score of each student, as JSON, and whether the platform has it. */
  ltiScores: Omit<Turn, "holder"> & {
    linkId: string;
    userId: string;
    score: string;
    /** One is `withheld` if the grade became pending before it was sent. */
    state: "waiting" | "sent" | "refused" | "withheld";
    /** The timestamp that the last try carried. */
    stampedAt: string;
  };
}
