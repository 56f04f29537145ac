one-pass.py: accepted
level-ground.py:
  verdict: wrong-answer
  mistake: { en: Counts level ground as climbing, pt: Conta o terreno plano como subida }
  hint: { en: A signpost at the same altitude ends a climb., pt: Um marco à mesma altitude acaba a subida. }
forgets-last-climb.py:
  verdict: wrong-answer
  mistake: { en: Forgets the last climb, pt: Esquece a última subida }
  hint: { en: What if the trail ends while still climbing?, pt: E se o trilho acabar ainda a subir? }
