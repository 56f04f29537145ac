// What LaTeX's simple commands stand for in Markdown.

/** Commands that take nothing. */
export const SYMBOLS = new Map(
  Object.entries({
    ...{ ldots: "…", dots: "…", textellipsis: "…", textendash: "–", textemdash: "—", textdegree: "°", euro: "€" },
    ...{ textbackslash: "\\\\", textasciitilde: "\\~", textasciicircum: "^", textless: "\\<", textgreater: "\\>" },
    ...{ ss: "ß", aa: "å", AA: "Å", ae: "æ", AE: "Æ", o: "ø", O: "Ø", i: "i", LaTeX: "LaTeX", TeX: "TeX" },
    ...{ par: "\n\n", newline: "  \n", quad: " ", qquad: " ", ",": " ", ";": " ", " ": " ", "\n": " " },
    ...{ "-": "", "/": "", "@": "", "!": "" },
  }),
);

/** Commands that only lay out the page. */
export const LAYOUT = new Set(
  `noindent indent centering raggedright hline toprule midrule bottomrule small footnotesize tiny large Large normalsize
  medskip bigskip smallskip newpage clearpage pagebreak hfill vfill nextsample remainingsamples
  xspace relax makeatletter makeatother`.split(/\s+/),
);

/** Commands whose one argument is not shown. */
export const UNSHOWN = new Set(["label", "vspace", "hspace", "cline", "usepackage", "documentclass"]);

/** What goes before and after the one argument. */
export const WRAPPERS = new Map<string, [string, string]>(
  Object.entries({
    section: ["\n\n## ", "\n\n"],
    subsection: ["\n\n### ", "\n\n"],
    subsubsection: ["\n\n#### ", "\n\n"],
    paragraph: ["\n\n**", "** "],
    caption: ["\n\n", "\n\n"],
    textbf: ["**", "**"],
    emph: ["*", "*"],
    textit: ["*", "*"],
    underline: ["*", "*"],
    footnote: [" (", ")"],
    enquote: ["“", "”"],
    ...Object.fromEntries(["text", "textrm", "textsf", "textsc", "mbox"].map((name) => [name, ["", ""]])),
  } as Record<string, [string, string]>),
);

/** Old commands that hold to the end of their braces, with the commands that do the same. */
export const SWITCHES = new Map(Object.entries({ bf: "textbf", em: "emph", it: "textit", tt: "texttt" }));

/** The commands for accents, each with its combining mark. */
export const ACCENTS = new Map(
  Object.entries({
    "`": "\u0300",
    "'": "\u0301",
    "^": "\u0302",
    "~": "\u0303",
    '"': "\u0308",
    c: "\u0327",
    v: "\u030c",
  }),
);

export const LIGATURES = new Map(Object.entries({ "---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "~": " " }));
