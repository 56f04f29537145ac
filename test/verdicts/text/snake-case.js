// expect: accepted
const pad = (text, side) => (side === "left" ? "0" + text : text + "0");
const is_digits = (text) => /^\d+$/.test(text);
