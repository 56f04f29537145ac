import { accountApi } from "./api/account.ts";
import { adminApi } from "./api/admin.ts";
import { assignmentsApi } from "./api/assignments.ts";
import { coursesApi } from "./api/courses.ts";
import { downloadsApi } from "./api/downloads.ts";
import { draftsApi } from "./api/drafts.ts";
import { gradebookApi } from "./api/gradebook.ts";
import { logApi } from "./api/log.ts";
import { marksApi } from "./api/marks.ts";
import { membersApi } from "./api/members.ts";
import { ownProblemsApi } from "./api/own-problems.ts";
import { platformsApi } from "./api/platforms.ts";
import { problemsApi } from "./api/problems.ts";
import { providersApi } from "./api/providers.ts";
import { pulseApi } from "./api/pulse.ts";
import { questionsApi } from "./api/questions.ts";
import { rankingsApi } from "./api/rankings.ts";
import { rejudgingApi } from "./api/rejudging.ts";
import { reviewsApi } from "./api/reviews.ts";
import { rubricApi } from "./api/rubric.ts";
import { sessionApi } from "./api/session.ts";
import { sittingsApi } from "./api/sittings.ts";
import { submissionsApi } from "./api/submissions.ts";
import { teamsApi } from "./api/teams.ts";
import { usersApi } from "./api/users.ts";
import type { Entry } from "./entries/entry.ts";
import { ltiEntries } from "./entries/lti.ts";
import { oidcEntries } from "./entries/oidc.ts";
import { withOpenApi } from "./openapi.ts";
import { accountPage } from "./pages/account.ts";
import { adminPages } from "./pages/admin.ts";
import { coursePages } from "./pages/courses.ts";
import { draftsPage } from "./pages/drafts.ts";
import { entrancePages } from "./pages/entrance.ts";
import { gradesPage } from "./pages/grades.ts";
import { launchPage } from "./pages/launch.ts";
import { managePages } from "./pages/manage/pages.ts";
import { problemPage } from "./pages/problem.ts";
import { problemList } from "./pages/problems.ts";
import { questionPages } from "./pages/questions.ts";
import { rankingPage } from "./pages/ranking.ts";
import { signInPages } from "./pages/sign-in.ts";
import { submissionPages } from "./pages/submissions.ts";
import { teamPage } from "./pages/team.ts";
import { userPage } from "./pages/user.ts";
import { usersPage } from "./pages/users.ts";
import type { ApiRoute, PageRoute } from "./route.ts";
import { inEveryCourse } from "./route.ts";

export const API_ROUTES: ApiRoute[] = withOpenApi(
  inEveryCourse(
    [
      assignmentsApi,
      marksApi,
      downloadsApi,
      problemsApi,
      rankingsApi,
      rejudgingApi,
      sessionApi,
      submissionsApi,
      accountApi,
      usersApi,
      questionsApi,
      sittingsApi,
      draftsApi,
      pulseApi,
      coursesApi,
      membersApi,
      adminApi,
      teamsApi,
      rubricApi,
      reviewsApi,
      gradebookApi,
      logApi,
      ownProblemsApi,
      providersApi,
      platformsApi,
    ].flat(),
  ),
);

export const ENTRIES: Entry[] = [...ltiEntries, ...oidcEntries];

export const PAGE_ROUTES: PageRoute[] = inEveryCourse(
  [
    managePages,
    rankingPage,
    entrancePages,
    problemList,
    problemPage,
    submissionPages,
    draftsPage,
    accountPage,
    usersPage,
    userPage,
    coursePages,
    adminPages,
    signInPages,
    launchPage,
    gradesPage,
    teamPage,
    questionPages,
  ].flat(),
);
