// expect: accepted
export const triple = (n: bigint): bigint => (n << 1n) + n;
