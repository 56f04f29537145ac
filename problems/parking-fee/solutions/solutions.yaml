one-hour-too-many.py:
  verdict: wrong-answer
  mistake: { en: Charges for an hour that was not begun, pt: Cobra uma hora que não começou }
  hint:
    en: How many hours were begun after exactly 60 minutes?
    pt: Quantas horas foram começadas ao fim de exatamente 60 minutos?
