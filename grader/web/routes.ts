import { sessionApi } from "./api/session.ts";
import { submissionsApi } from "./api/submissions.ts";
import type { ApiRoute, PageRoute } from "./route.ts";

export const API_ROUTES: ApiRoute[] = [sessionApi, submissionsApi].flat();

export const PAGE_ROUTES: PageRoute[] = [];
