wins-twice.py: wrong-answer
no-chance.py: wrong-answer
