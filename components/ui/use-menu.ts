import { useState, type MouseEvent } from "react";
import type { MenuProps } from "./menu";

/** Spread `trigger` on a button, and render a menu with `menu` while that is not null. */
export function useMenu(preload: () => void) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const trigger = {
    "aria-haspopup": "menu",
    "aria-expanded": anchor !== null,
    onPointerEnter: preload,
    onClick: (event: MouseEvent<HTMLElement>) => setAnchor(event.currentTarget),
  } as const;
  const menu: MenuProps | null = anchor && {
    anchor,
    onClose() {
      setAnchor(null);
      anchor.focus();
    },
  };
  return { trigger, menu };
}
