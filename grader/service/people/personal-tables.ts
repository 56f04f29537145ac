import type { Tables } from "../storage/tables.ts";

/**
 * The tables whose rows are one person's own, each with the column that names them. Exporting reads these and erasing
 * empties them, in this order. A test compares the list with the database, so that a new table cannot be forgotten.
 */
export const PERSONAL_TABLES = {
  members: "userId",
  formerSections: "userId",
  teamMembers: "userId",
  extensions: "userId",
  sittings: "userId",
  overrides: "userId",
  gradeOverrides: "userId",
  secondLooks: "askerId",
  drafts: "userId",
  questionReads: "userId",
  questions: "askerId",
  accessEvents: "userId",
  tokens: "userId",
  identities: "userId",
  launches: "userId",
  ltiMembers: "userId",
  ltiScores: "userId",
  changes: "subjectId",
} as const satisfies { [Name in keyof Tables]?: keyof Tables[Name] };

/** Each is typed as `members`, since Kysely cannot follow a table and a column that vary together. */
export const personalTables = Object.entries(PERSONAL_TABLES) as ["members", "userId"][];
