recursive.py: accepted
keeps-the-right-side.py:
  verdict: wrong-answer
  mistake: { en: Keeps all of a removed node's right side, pt: Mantém todo o lado direito de um nó removido }
  hint:
    en: The values to the right of a removed node are larger than its own. Are they all large enough?
    pt: Os valores à direita de um nó removido são maiores do que o dele. Serão todos suficientemente grandes?
