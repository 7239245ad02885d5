const SHOUTED = { letters: 12, share: 0.7 };

export function isShouted(text: string): boolean {
  const [capitals, letters] = [/\p{Lu}/gu, /\p{L}/gu].map((kind) => text.match(kind)?.length ?? 0) as [number, number];
  return letters > SHOUTED.letters && capitals > letters * SHOUTED.share;
}
