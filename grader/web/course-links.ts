// A page is written with the paths of the course `default`. They are put into the page's own course here, in one place,
// so that no link and no form can be forgotten and lead into another.

import type { Scope } from "../service/courses/course.ts";
import { coursePath, DEFAULT_COURSE } from "../service/courses/course.ts";
import type { Viewer } from "../service/courses/people.ts";
import { API } from "./route.ts";

/** The paths that belong to no course. One that names a course already is among them. */
const OUTSIDE =
  /^(\/api\/v1)?\/(assets|login|courses|admin|terms|people|folder-problems|server-log|launches|providers)(?![\w-])|^\/api\/v1\/(session|account)(?![\w-])/;
/** The pages and downloads that list students, and so keep the filter by section. */
const BY_SECTION =
  /^\/(manage|rankings)(?![\w-])|\/(downloads\/|gradebook|worksheet|moodle-feedback|roster\/links|graders)/;
/** The attributes that hold a path. Users' text cannot pass for one, since its quotes are escaped. */
const PATH_ATTRIBUTE = /( (?:href|action|data-from|data-api|data-then)="(?:[A-Za-z]+ )*)(\/(?!\/)[^"]*)"/g;

export function pathInCourse(path: string, { course }: Scope): string {
  const prefix = coursePath(course.id);
  if (prefix === "" || OUTSIDE.test(path)) return path;
  return path.startsWith(API) ? API + prefix + path.slice(API.length) : prefix + path.replace(/^\/(?=$|[?#])/, "");
}

export function linksInCourse(markup: string, viewer: Viewer): string {
  if (viewer.course.id === DEFAULT_COURSE && viewer.section === undefined) return markup;
  return markup.replace(
    PATH_ATTRIBUTE,
    (_, start, path) => `${start}${pathInCourse(withSection(path, viewer), viewer)}"`,
  );
}

/** The path is as it stands in the markup, where `&#38;` is an ampersand and starts no fragment. */
function withSection(path: string, { section }: Viewer): string {
  if (section === undefined || !BY_SECTION.test(path) || /[?;]section=/.test(path)) return path;
  const [address = "", ...fragment] = path.split(/(?<!&)#/);
  const query = `${address.includes("?") ? "&#38;" : "?"}${new URLSearchParams({ section })}`;
  return [address + query, ...fragment].join("#");
}
