import type { ErrorInCode, LikelyCause } from "../causes.ts";
import { codeOnly } from "./reading.ts";

const MISSING_HEADER = /^(\S+): (No such file or directory|Permission denied)$/;
const WINDOWS_HEADER = /^(conio|windows|dos|tchar|direct|process|io|crtdbg|graphics)\.h$/i;
const VISUAL_STUDIO_HEADER = /^(stdafx|pch)\.h$/i;
const OLD_HEADER = /^(iostream|fstream|iomanip)\.h$/;
/** The name in the compiler's message, or the whole message where the linker missed that name. */
const UNKNOWN_NAME =
  /^(\w+)$|^(?:unknown type name |implicit declaration of function )?'(\w+)'(?:$| \[| undeclared|;| was not declared| has not been declared| does not name a type| is not a member of 'std'| in namespace 'std')/;
const WINDOWS_NAME =
  /^((f|s|w)?(scanf|printf)_s|(gets|fopen|strcpy|strncpy|strcat|strtok)_s|_?(getche?|kbhit|strrev|strupr|strlwr|stricmp|itoa)|strcmpi|clrscr|Sleep|__int64)$/;
const LIBRARY_NAME = /^(vector|string|cout|cin|endl|unordered_map|unordered_set|priority_queue)$/;

export function likelyCause({ name, message, line, text }: ErrorInCode, isCpp: boolean): LikelyCause | undefined {
  if (name !== "") return undefined;
  const header = MISSING_HEADER.exec(message)?.[1];
  if (header) return headerCause(header, line);
  const unknown = UNKNOWN_NAME.exec(message)?.slice(1).find(Boolean) ?? "";
  if (WINDOWS_NAME.test(unknown)) return "windowsName";
  if (unknown === "gets" && (isCpp || /<stdio\.h>/.test(text))) return "removedGets";
  return isCpp && LIBRARY_NAME.test(unknown) && lacksLibrary(unknown, codeOnly(text)) ? "cppLibrary" : undefined;
}

function headerCause(header: string, line: string): LikelyCause {
  if (WINDOWS_HEADER.test(header)) return "windowsOnly";
  if (VISUAL_STUDIO_HEADER.test(header)) return "visualStudioHeader";
  if (OLD_HEADER.test(header)) return "oldHeader";
  return line.includes(`<${header}>`) ? "unknownHeader" : "import";
}

/** With its header and the namespace there, such a name can only be a variable that was never declared. */
function lacksLibrary(name: string, code: string): boolean {
  const header = { cout: "iostream", cin: "iostream", endl: "iostream", priority_queue: "queue" }[name] ?? name;
  const isIncluded = code.includes(`<${header}>`) || code.includes("<bits/stdc++.h>");
  return !isIncluded || !/\busing\s+namespace\s+std\b/.test(code);
}
