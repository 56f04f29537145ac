// expect: accepted score=100 warnings=0
export const add = (a, b) => a + b;
