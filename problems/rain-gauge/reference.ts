interface Reading {
  day: number;
  millimetres: number;
}

export function keepValid(v: Reading[]): { kept: number; worst: number } {
  v.splice(0, v.length, ...v.filter(({ millimetres }) => millimetres >= 0));
  return { kept: v.length, worst: Math.max(0, ...v.map(({ millimetres }) => millimetres)) };
}
