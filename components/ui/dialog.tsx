import { Dialog as Base } from "@base-ui/react/dialog";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "@/lib/client/text/t";
import { cx } from "./cx";
import { IconButton } from "./icon-button";

const SIZES = {
  sm: "max-h-[calc(100dvh-2rem)] w-[calc(100vw-2rem)] max-w-md rounded-2xl border",
  lg: "size-full sm:h-[min(42rem,100dvh-2rem)] sm:w-[calc(100vw-2rem)] sm:max-w-3xl sm:rounded-2xl sm:border",
};

interface Props {
  title: string;
  size?: keyof typeof SIZES;
  onClose: () => void;
  children: ReactNode;
}

/** It is open for as long as it is rendered. It is heavy, so the chat screen loads its dialogs on demand. */
export function Dialog({ title, size = "sm", onClose, children }: Props) {
  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop forceRender className="fixed inset-0 z-40 bg-scrim" />
        <Base.Popup
          className={cx(
            "fixed top-1/2 left-1/2 z-40 flex -translate-1/2 flex-col overflow-hidden bg-page shadow-pop outline-none",
            SIZES[size],
          )}
        >
          <Base.Title className="py-4 ps-5 pe-14 font-semibold wrap-anywhere">{title}</Base.Title>
          <div className={cx("flex min-h-0 grow flex-col", size === "sm" && "gap-4 overflow-y-auto px-5 pb-5")}>
            {children}
          </div>
          <IconButton
            icon={X}
            label={t("common.close")}
            onClick={onClose}
            className="absolute end-3 top-3 finger:end-1.5 finger:top-1.5"
          />
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}
