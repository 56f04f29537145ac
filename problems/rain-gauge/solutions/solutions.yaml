in-place.c: accepted
drops-dry-days.c:
  verdict: wrong-answer
  mistake: { en: Removes the readings of 0, pt: Retira as leituras de 0 }
  hint:
    en: Is a day without rain a blocked gauge?
    pt: Um dia sem chuva é um pluviómetro entupido?
