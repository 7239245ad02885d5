import { useEffect, useState } from "react";

/** False until the browser has drawn the component once, unless `mustWait` starts out false. */
export function useAfterPaint(mustWait: boolean): boolean {
  const [isPainted, setPainted] = useState(!mustWait);
  useEffect(() => {
    if (isPainted) return;
    const frame = requestAnimationFrame(() => setPainted(true));
    return () => cancelAnimationFrame(frame);
  }, [isPainted]);
  return isPainted;
}
