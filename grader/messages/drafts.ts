const en = {
  title: "Drafts",
  yours: "Your drafts",
  note: "A draft is what was in your editor. It is not handed in, and earns no mark.",
  none: "There are no drafts.",
  submitted: "Submitted as it is",
  notSubmitted: "Not submitted",
  others: "Other drafts",
  open: "Open in the editor",
  status: {
    saved: "Draft saved on the server",
    waiting: "Draft kept in this browser",
    unkept: "Draft not saved yet: keep this page open",
  },
  tooLarge: "This draft is too large to keep on the server.",
};

const pt: typeof en = {
  title: "Rascunhos",
  yours: "Os teus rascunhos",
  note: "Um rascunho é o que estava no teu editor. Não é uma entrega, e não dá nota.",
  none: "Não há rascunhos.",
  submitted: "Submetido tal como está",
  notSubmitted: "Não submetido",
  others: "Outros rascunhos",
  open: "Abrir no editor",
  status: {
    saved: "Rascunho guardado no servidor",
    waiting: "Rascunho guardado neste navegador",
    unkept: "Rascunho ainda por guardar: não feches esta página",
  },
  tooLarge: "Este rascunho é demasiado grande para ficar no servidor.",
};

export const drafts = { en, pt };
