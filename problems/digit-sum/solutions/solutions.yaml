recursive.py: accepted
with-a-loop.py: invalid-function
ten-is-a-digit.py:
  verdict: wrong-answer
  mistake: { en: Stops at 10, pt: Para no 10 }
  hint: { en: Which is the largest number of one digit?, pt: Qual é o maior número com um só algarismo? }
