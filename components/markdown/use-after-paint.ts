import { useEffect, useState } from "react";

/** False for as long as the component `mustWait` and the browser has not drawn it yet. */
export function useAfterPaint(mustWait: boolean): boolean {
  const [isPainted, setPainted] = useState(!mustWait);
  useEffect(() => {
    if (isPainted) return;
    const frame = requestAnimationFrame(() => setPainted(true));
    return () => cancelAnimationFrame(frame);
  }, [isPainted]);
  return isPainted || !mustWait;
}
