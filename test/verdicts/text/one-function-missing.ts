// expect: invalid-submission score=50 mentions=pad
export const isDigits = (text: string): boolean => /^\d+$/.test(text);
