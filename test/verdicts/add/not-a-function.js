// expect: invalid-submission score=0
export const add = 5;
