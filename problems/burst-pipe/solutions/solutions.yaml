door-to-door.py:
  verdict: wrong-answer
  mistake: { en: Rings at every house in turn, pt: "Toca em todas as casas, uma a uma" }
  hint: { en: One doorbell can rule out half of the street., pt: Uma só campainha pode excluir metade da rua. }
