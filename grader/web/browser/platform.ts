// The two pages that hand something back to the platform whose frame they are in.

import { one } from "../../report/html/browser/dom.ts";

// The message holds no secret, and the platform's page may be at any of its addresses.
document.querySelector("#close")?.addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});

document.querySelector("#choice")?.addEventListener("answered", (event) => {
  const reply = one<HTMLFormElement>("#reply");
  one<HTMLInputElement>("[name=JWT]", reply).value = (event as CustomEvent<{ token: string }>).detail.token;
  reply.submit();
});
