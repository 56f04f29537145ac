// expect: wrong-answer reason=value score=80
export const pad = (text: string, side: string) => (side === "left" ? `0${text}` : `${text}0`);
export const isDigits = (text: string) => /^\d*$/.test(text);
