import { accountApi } from "./api/account.ts";
import { assignmentsApi } from "./api/assignments.ts";
import { draftsApi } from "./api/drafts.ts";
import { marksApi } from "./api/marks.ts";
import { problemsApi } from "./api/problems.ts";
import { pulseApi } from "./api/pulse.ts";
import { questionsApi } from "./api/questions.ts";
import { rankingsApi } from "./api/rankings.ts";
import { rejudgingApi } from "./api/rejudging.ts";
import { sessionApi } from "./api/session.ts";
import { sittingsApi } from "./api/sittings.ts";
import { submissionsApi } from "./api/submissions.ts";
import { usersApi } from "./api/users.ts";
import { withOpenApi } from "./openapi.ts";
import { accountPage } from "./pages/account.ts";
import { draftsPage } from "./pages/drafts.ts";
import { entrancePages } from "./pages/entrance.ts";
import { managePages } from "./pages/manage/pages.ts";
import { problemPage } from "./pages/problem.ts";
import { problemList } from "./pages/problems.ts";
import { questionPages } from "./pages/questions.ts";
import { rankingPage } from "./pages/ranking.ts";
import { submissionPages } from "./pages/submissions.ts";
import { userPages } from "./pages/users.ts";
import type { ApiRoute, PageRoute } from "./route.ts";

export const API_ROUTES: ApiRoute[] = withOpenApi(
  [
    assignmentsApi,
    marksApi,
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
  ].flat(),
);

export const PAGE_ROUTES: PageRoute[] = [
  managePages,
  rankingPage,
  entrancePages,
  problemList,
  problemPage,
  submissionPages,
  draftsPage,
  accountPage,
  userPages,
  questionPages,
].flat();
