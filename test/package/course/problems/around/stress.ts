import fc from "fast-check";

export const around = fc.tuple(fc.integer({ min: 1, max: 9 }));
