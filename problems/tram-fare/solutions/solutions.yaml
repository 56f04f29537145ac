own-words.py: accepted
takes-large-coins.py:
  verdict: wrong-answer
  mistake: { en: Takes any coin from 10 cents up, pt: Aceita qualquer moeda a partir de 10 cêntimos }
  hint: { en: Which coins does the machine take?, pt: Que moedas é que a máquina aceita? }
