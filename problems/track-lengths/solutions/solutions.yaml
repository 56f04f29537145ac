changes-the-first.py: wrong-answer
