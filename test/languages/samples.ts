// Each of Juiz's languages has a file in samples/, named by its id, whose default export has these keys:
//
//   text       Valid code in which every `hidden` is in a comment or a string, and every `shown` is not.
//   prompting  A whole program that asks "First: " and then "Second: ". It must have a sure sign of its language.
//   functions  Defines, each for an integer n:
//                fails(n)   fails on line 2
//                counts(n)  returns how often it has been called
//                says(n)    prints "olá" and a line end, and returns n
//              and only calls absent(n), in a comment.
//   broken     Has a syntax error on line 2.
//   helpers    Other files, by their names. Between them they double an integer, and fail for 0 on line 2 of `failing`.
//   failing    The name of one of those, which lies in a folder.
//   caller     Defines twice(n) through the helpers.
//   program    Reads n, and prints the helpers' double of it, then the line in the file data/word.txt.
//
// A language whose values need no declared type also has:
//
//   echo       Defines f(x), which returns x.
//   appends    Defines f(x), which adds 2 to the list x.
import { LANGUAGES } from "../../grader/languages/languages.ts";

export const REQUIRED = ["text", "prompting", "functions", "broken", "helpers", "failing", "caller", "program"];

/** Each language with its samples. Loading fails for a language that has no file. */
export const SAMPLED = await Promise.all(
  LANGUAGES.map(async (language) => ({
    name: language.name,
    language,
    samples: (await import(`./samples/${language.id}.ts`)).default,
  })),
);
