virtual-fill.cpp: accepted
public-litres.py: invalid-function
spills-the-rest.py:
  verdict: wrong-answer
  mistake: { en: Loses the water that does not fit, pt: Perde a água que não cabe }
  hint:
    en: What becomes of the water that does not fit in the other tank?
    pt: O que acontece à água que não cabe no outro depósito?
