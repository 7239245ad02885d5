import { useEffect, useState } from "react";
import { copyText } from "@/lib/client/copy-text";
import { t } from "@/lib/client/text/t";
import { toast } from "@/lib/client/toasts";

/** `copied` is true for a moment after a copy. */
export function useCopy() {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  function copy(text: string) {
    void copyText(text).then((done) => {
      if (done) setCopied(true);
      else toast(t("error.copy_refused"), { tone: "error" });
    });
  }
  return { copied, copy };
}
