type Ruling = true | { en: string; pt: string };

export function draw(winners: number[], { sold, prizes }: { sold: number; prizes: number }): Ruling {
  if (winners.length !== prizes)
    return { en: "Each prize needs one ticket.", pt: "Cada prémio precisa de um bilhete." };
  if (winners.some((ticket) => ticket < 1 || ticket > sold))
    return { en: "One of the tickets was never sold.", pt: "Um dos bilhetes não foi vendido." };
  return new Set(winners).size === prizes || { en: "A ticket won twice.", pt: "Um bilhete ganhou duas vezes." };
}
