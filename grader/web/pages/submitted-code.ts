import { relativeTo } from "../../languages/linking.ts";
import type { Lang } from "../../messages/lang.ts";
import { codeHtml } from "../../report/html/code.ts";
import type { Html } from "../../report/html/html.ts";
import type { SubmissionView } from "../../service/submissions/read.ts";
import { rootOf } from "../../service/submissions/work.ts";

/** Every file of a submission, whether or not its program needed it. Each is named as the result names it. */
export function submittedCodeHtml({ filename, source, files, result }: SubmissionView, lang: Lang): Html {
  const root = rootOf(filename, result?.files);
  const listing = files.map((file) => ({ name: relativeTo(root, file.filename), text: file.source }));
  return codeHtml(listing.length > 1 ? listing : source, result, lang);
}
