import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { Button } from "./button";

/** A button that presses itself when it is scrolled into view. */
export function LoadMore({ onLoad, children }: { onLoad: () => void; children: ReactNode }) {
  const button = useRef<HTMLButtonElement>(null);
  const load = useEffectEvent(onLoad);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && load());
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, []);

  return (
    <Button ref={button} variant="ghost" size="sm" className="self-center" onClick={onLoad}>
      {children}
    </Button>
  );
}
