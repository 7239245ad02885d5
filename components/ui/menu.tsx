import { Menu as Base } from "@base-ui/react/menu";
import { Check, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { cx } from "./cx";

export interface MenuProps {
  anchor: HTMLElement;
  onClose: () => void;
}

/** It is open for as long as it is rendered, so that the button which opens it need not load it. */
export function Menu({ anchor, onClose, children }: MenuProps & { children: ReactNode }) {
  return (
    <Base.Root open onOpenChange={(open) => open || onClose()}>
      {/* Inside the landmark or the drawer that holds its button, a screen reader finds it in context. */}
      <Base.Portal container={anchor.closest<HTMLElement>("nav, main")}>
        <Base.Positioner anchor={anchor} positionMethod="fixed" align="start" sideOffset={4} className="z-50">
          <Base.Popup
            aria-label={anchor.getAttribute("aria-label") ?? undefined}
            className="max-h-(--available-height) max-w-[min(22rem,100vw-1rem)] min-w-48 overflow-y-auto rounded-xl border bg-raised p-1 text-sm shadow-pop outline-none"
          >
            {children}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}

const ITEM = "flex cursor-pointer items-center gap-2.5 rounded-lg px-2.5 py-2 outline-none data-highlighted:bg-hover";

interface ItemProps {
  icon: LucideIcon;
  danger?: boolean;
  /** For an item that puts a dialog in the menu's place. */
  keepOpen?: boolean;
  onClick: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, danger, keepOpen, onClick, children }: ItemProps) {
  return (
    <Base.Item className={cx(ITEM, danger && "text-danger")} closeOnClick={!keepOpen} onClick={onClick}>
      <Icon className={cx("size-4 shrink-0", !danger && "text-muted")} aria-hidden />
      {children}
    </Base.Item>
  );
}

export function MenuCheckbox(props: { checked: boolean; onChange: (checked: boolean) => void; children: ReactNode }) {
  return (
    <Base.CheckboxItem checked={props.checked} onCheckedChange={props.onChange} className={ITEM}>
      <Check className={cx("size-4 shrink-0 text-accent", !props.checked && "invisible")} aria-hidden />
      <span className="truncate">{props.children}</span>
    </Base.CheckboxItem>
  );
}
