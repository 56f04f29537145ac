/** What the server wrote in a page's head. One that is absent reads as empty. */
export function meta(name: string, page: Document = document): HTMLMetaElement {
  return page.querySelector(`meta[name="${name}"]`) ?? document.createElement("meta");
}
