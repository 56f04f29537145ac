# expect: invalid-submission score=0
