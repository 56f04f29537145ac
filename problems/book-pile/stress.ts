import fc from "fast-check";

const title = fc.constantFrom("atlas", "poems", "tales", "maths");

export default fc
  .tuple(fc.array(title, { maxLength: 8 }), title)
  .map(([pile, wanted]) => `${pile.join(" ")}\n${wanted}\n`);
