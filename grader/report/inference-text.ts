import type { Inference } from "../authoring/infer/infer.ts";
import { type Catalogue, catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { escapeControls } from "../support/text.ts";
import { type Style, wrapped } from "./style.ts";

const INDENT = "    ";

/** What `juiz infer` did with one problem. */
export function inferenceText(inference: Inference, lang: Lang, { paint, columns }: Style): string {
  const { mark, headline, yaml = [], sentences } = wordsFor(inference, catalogue(lang).infer);
  const prose = sentences.flatMap((one) => (one ? wrapped(INDENT + escapeControls(one), columns, INDENT) : []));
  const title = `${mark} ${paint("bold", escapeControls(inference.problem))}   ${headline}`;
  return `${[title, ...yaml.map((line) => INDENT + paint("cyan", escapeControls(line))), ...prose].join("\n")}\n`;
}

function wordsFor(
  inference: Inference,
  say: Catalogue["infer"],
): { mark: string; headline: string; yaml?: string[]; sentences: (string | false | undefined)[] } {
  switch (inference.status) {
    case "left-alone":
      return { mark: "–", headline: say.leftAlone, sentences: [say.left[inference.why]] };
    case "cannot":
      return { mark: "✗", headline: say.cannot, sentences: [say.obstacle[inference.why], inference.detail] };
    case "invalid":
      return { mark: "✗", headline: say.invalid, sentences: [inference.detail] };
    case "inferred": {
      const { cases, input, joinsLines, generated, written, file } = inference;
      const sentences = [
        joinsLines && say.joinsLines,
        generated ? say.generated(generated) : say.noRightProgram,
        (written ? say.wrote : say.wouldWrite)(file),
      ];
      return { mark: "✓", headline: say.guessed(cases), yaml: input.split("\n"), sentences };
    }
  }
}
