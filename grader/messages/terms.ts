function units(decimalMark: string) {
  const number = (value: number): string => String(Math.round(value * 100) / 100).replace(".", decimalMark);
  return {
    number,
    time: (ms: number): string => (ms < 1000 ? `${number(ms)} ms` : `${number(ms / 1000)} s`),
    bytes: (bytes: number): string =>
      bytes < 2 ** 20 ? `${number(bytes / 2 ** 10)} KB` : `${number(bytes / 2 ** 20)} MB`,
  };
}

const en = {
  unit: units("."),
  verdict: {
    accepted: "Accepted",
    "presentation-error": "Presentation Error",
    "wrong-answer": "Wrong Answer",
    "output-limit-exceeded": "Output Limit Exceeded",
    "memory-limit-exceeded": "Memory Limit Exceeded",
    "time-limit-exceeded": "Time Limit Exceeded",
    "invalid-function": "Invalid Function",
    "runtime-error": "Runtime Error",
    "compile-time-error": "Compile Time Error",
    "invalid-submission": "Invalid Submission",
    "program-size-exceeded": "Program Size Exceeded",
    "requires-reevaluation": "Requires Reevaluation",
    skipped: "Not run",
  },
};

const pt: typeof en = {
  unit: units(","),
  verdict: {
    accepted: "Aceite",
    "presentation-error": "Erro de Apresentação",
    "wrong-answer": "Resposta Errada",
    "output-limit-exceeded": "Limite de Saída Excedido",
    "memory-limit-exceeded": "Limite de Memória Excedido",
    "time-limit-exceeded": "Limite de Tempo Excedido",
    "invalid-function": "Função Proibida",
    "runtime-error": "Erro de Execução",
    "compile-time-error": "Erro de Compilação",
    "invalid-submission": "Submissão Inválida",
    "program-size-exceeded": "Programa Demasiado Grande",
    "requires-reevaluation": "Requer Reavaliação",
    skipped: "Não executado",
  },
};

export const terms = { en, pt };
