import { CircleAlert, X } from "lucide-react";
import { useEffect, useState } from "react";
import { useStore } from "@/lib/client/store";
import { t } from "@/lib/client/text/t";
import { dismissToast, toasts, type Toast } from "@/lib/client/toasts";
import { Button } from "./button";
import { IconButton } from "./icon-button";

export function Toaster() {
  const shown = useStore(toasts);
  return (
    <section
      aria-label={t("common.notifications")}
      aria-live="polite"
      className="pointer-events-none fixed inset-x-0 top-11 z-60 flex max-h-[60dvh] flex-col items-center gap-2 overflow-y-auto px-3 pt-3 pb-8"
    >
      {shown.map((toast) => (
        <ToastView key={toast.id} toast={toast} />
      ))}
    </section>
  );
}

function ToastView({ toast }: { toast: Toast }) {
  const { id, text, tone, action, seconds = action || tone ? 15 : 4 } = toast;
  const [held, setHeld] = useState(false);

  useEffect(() => {
    if (held) return;
    const timer = setTimeout(() => dismissToast(id), seconds * 1000);
    return () => clearTimeout(timer);
  }, [id, held, seconds]);

  return (
    <div
      className="pointer-events-auto flex max-w-[min(32rem,100%)] items-center gap-2 rounded-xl border bg-raised py-1.5 ps-4 pe-1.5 text-sm shadow-pop"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      {tone === "error" && <CircleAlert className="size-4 shrink-0 text-danger" aria-hidden />}
      <p id={`toast-${id}`} className="min-w-0 py-1 pe-1 wrap-anywhere">
        {text}
      </p>
      {action && (
        <Button
          size="sm"
          aria-describedby={`toast-${id}`}
          onClick={() => {
            dismissToast(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton
        icon={X}
        label={t("common.dismiss")}
        onClick={() => {
          dismissToast(id);
          toast.onDismiss?.();
        }}
      />
    </div>
  );
}
