relink.py: accepted
skips-a-neighbour.py:
  verdict: wrong-answer
  mistake: { en: Misses the second of two neighbours, pt: Falha o segundo de dois vizinhos }
  hint:
    en: After you uncouple a wagon, another takes its place. Have you asked about that one?
    pt: Depois de desengatares um vagão, outro ocupa o seu lugar. Já perguntaste por esse?
