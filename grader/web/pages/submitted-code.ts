import type { Lang } from "../../messages/lang.ts";
import type { BelowLine } from "../../report/html/code.ts";
import { codeHtml } from "../../report/html/code.ts";
import type { Html } from "../../report/html/html.ts";
import type { SubmissionView } from "../../service/submissions/read.ts";
import { namedFiles } from "../../service/submissions/work.ts";

/** Every file of a submission, whether or not its program needed it. Each is named as the result names it. */
export function submittedCodeHtml(
  { filename, source, files, result }: Pick<SubmissionView, "filename" | "source" | "files" | "result">,
  lang: Lang,
  below?: BelowLine,
): Html {
  const listing = namedFiles(filename, files, result);
  return codeHtml(listing.length > 1 ? listing : source, result, lang, below);
}
