import { extensionsPage } from "./extensions.ts";
import { gradebookPages } from "./gradebook.ts";
import { invigilationPage } from "./invigilation.ts";
import { logPage } from "./log.ts";
import { matrixPage } from "./matrix.ts";
import { overridesPage } from "./overrides.ts";
import { overviewPage } from "./overview.ts";
import { ownProblemsPage } from "./own-problems.ts";
import { platformsPage } from "./platforms.ts";
import { problemEditorPage } from "./problem-editor.ts";
import { downloadsPage, mistakesPage } from "./reports.ts";
import { reviewPage } from "./review.ts";
import { reviewQueuePage } from "./review-queue.ts";
import { newAssignmentPage, settingsPage } from "./settings.ts";
import { submissionPage } from "./submission.ts";
import { submissionsPage } from "./submissions.ts";
import { teamsPage } from "./teams.ts";

export const managePages = [
  overviewPage,
  // This comes before the matrix, whose :id would take "new".
  newAssignmentPage,
  matrixPage,
  invigilationPage,
  mistakesPage,
  extensionsPage,
  overridesPage,
  downloadsPage,
  settingsPage,
  submissionsPage,
  submissionPage,
  teamsPage,
  reviewQueuePage,
  reviewPage,
  gradebookPages,
  logPage,
  platformsPage,
  ownProblemsPage,
  problemEditorPage,
].flat();
