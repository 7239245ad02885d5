/** Runs `task` again `ms` after each run ends, so runs never overlap. The result stops it, and waits for a run. */
export function every(
  ms: number,
  task: () => Promise<unknown>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  let stopped = false;
  let running: Promise<unknown> | undefined;
  const timer = setTimeout(() => {
    running = task()
      .catch(onError)
      .finally(() => stopped || timer.refresh());
  }, ms).unref();

  return async () => {
    stopped = true;
    clearTimeout(timer);
    await running;
  };
}
