/** Runs jobs that share a key one after another. */
export function inTurn() {
  const tails = new Map<string, Promise<unknown>>();
  return <T>(key: string, job: () => Promise<T>): Promise<T> => {
    const result = (tails.get(key) ?? Promise.resolve()).then(job);
    const forget = () => tails.get(key) === tail && tails.delete(key);
    const tail: Promise<unknown> = result.then(forget, forget);
    tails.set(key, tail);
    return result;
  };
}
