import { extensionsPage, overridesPage } from "./exceptions.ts";
import { invigilationPage } from "./invigilation.ts";
import { matrixPage } from "./matrix.ts";
import { overviewPage } from "./overview.ts";
import { downloadsPage, mistakesPage } from "./reports.ts";
import { newAssignmentPage, settingsPage } from "./settings.ts";
import { submissionPage } from "./submission.ts";
import { submissionsPage } from "./submissions.ts";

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
];
