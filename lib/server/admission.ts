/**
 * Lets in `perTurn` requests on each turn of the event loop, first come first served. A burst that is let in whole moves
 * through each step together, so that every request in it takes as long as the last.
 */
export function admission(perTurn: number): (start: () => void) => void {
  const waiting: (() => void)[] = [];
  let admitted = 0;

  function admit(start: () => void): void {
    if (admitted >= perTurn) return void waiting.push(start);
    if (admitted++ === 0) setImmediate(nextTurn);
    start();
  }

  function nextTurn(): void {
    admitted = 0;
    for (const start of waiting.splice(0, perTurn)) admit(start);
  }

  return admit;
}
