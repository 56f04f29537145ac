with-divmod.py: accepted
rounds.py:
  verdict: wrong-answer
  mistake: { en: Rounds the number of boxes, pt: Arredonda o número de caixas }
  hint: { en: A box that is nearly full is not full., pt: Uma caixa quase cheia não está cheia. }
