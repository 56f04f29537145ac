import { assignmentsApi } from "./api/assignments.ts";
import { marksApi } from "./api/marks.ts";
import { rankingsApi } from "./api/rankings.ts";
import { rejudgingApi } from "./api/rejudging.ts";
import { sessionApi } from "./api/session.ts";
import { submissionsApi } from "./api/submissions.ts";
import type { ApiRoute, PageRoute } from "./route.ts";

export const API_ROUTES: ApiRoute[] = [
  assignmentsApi,
  marksApi,
  rankingsApi,
  rejudgingApi,
  sessionApi,
  submissionsApi,
].flat();

export const PAGE_ROUTES: PageRoute[] = [];
