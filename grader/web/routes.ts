import { assignmentsApi } from "./api/assignments.ts";
import { marksApi } from "./api/marks.ts";
import { problemsApi } from "./api/problems.ts";
import { rankingsApi } from "./api/rankings.ts";
import { rejudgingApi } from "./api/rejudging.ts";
import { sessionApi } from "./api/session.ts";
import { submissionsApi } from "./api/submissions.ts";
import { entrancePages } from "./pages/entrance.ts";
import { problemPage } from "./pages/problem.ts";
import { problemList } from "./pages/problems.ts";
import { submissionPages } from "./pages/submissions.ts";
import type { ApiRoute, PageRoute } from "./route.ts";

export const API_ROUTES: ApiRoute[] = [
  assignmentsApi,
  marksApi,
  problemsApi,
  rankingsApi,
  rejudgingApi,
  sessionApi,
  submissionsApi,
].flat();

export const PAGE_ROUTES: PageRoute[] = [entrancePages, problemList, problemPage, submissionPages].flat();
