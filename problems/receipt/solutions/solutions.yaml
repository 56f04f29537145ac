with-a-module: accepted
no-leading-zero:
  verdict: wrong-answer
  mistake: { en: Drops the zero before a few cents, pt: Omite o zero antes de poucos cêntimos }
  hint: { en: How are five cents written in euros?, pt: Como se escrevem cinco cêntimos em euros? }
