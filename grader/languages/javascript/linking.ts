import { dottedEndings, folderOf, followPath, type Linking } from "../linking.ts";
import { reading } from "./reading.ts";
import { namesFor } from "./runner/modules.ts";

const RELATIVE_IMPORT = /\b(?:from|import|require)[\s(]{0,20}["'`](\.\.?(?:\/[^"'`\n]{0,200})?)["'`]/g;
const DEFINITION =
  /^(?:export )?(?:default )?(?:abstract |async )?(?:function[ *]+|(?:class|const|let|var) )([\w$]+)/gm;
/** Matches a line outside any function that is more than a definition, an import or a constant. */
const ACTION =
  /^(?:(?:if|for|while|do|try|await)\b|(?!import\b|require\b)[\w$.]* ?\(|(?!export|function)\S.*\bconsole\.)/m;

export const linking: Linking = {
  symbols({ text }) {
    const code = reading.codeOnly(text);
    return { locals: Array.from(code.matchAll(DEFINITION), ([, name = ""]) => name), isRunnable: ACTION.test(code) };
  },
  imports({ name, text }, { files }) {
    const code = reading.codeOnly(text);
    const written = [...text.matchAll(RELATIVE_IMPORT)].filter(({ index }) => code[index] !== " ");
    return written.flatMap(([, wanted = ""]) => {
      const path = namesFor(wanted, name).find((one) => files.has(one));
      return path ? { path, from: followPath(folderOf(name), wanted).from } : [];
    });
  },
  reach({ name }) {
    const stem = name.replace(/\.\w+$/, "");
    return { modules: [name, stem, `${stem}.js`, stem.replace(/\/index$/, "")].flatMap(dottedEndings) };
  },
  importedExtensions: [".json"],
};
