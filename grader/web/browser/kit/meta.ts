/** What the server wrote in a page's head. One that is absent reads as empty. */
export function meta(name: string, page: Document = document): HTMLMetaElement {
  return page.querySelector(`meta[name="${name}"]`) ?? document.createElement("meta");
}

/** The address of one of the API's routes, in this page's course. */
export const apiPath = (path: string): string => `/api/v1${meta("course-path").content}${path}`;
