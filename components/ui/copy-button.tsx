import { Check, Copy } from "lucide-react";
import { t } from "@/lib/client/text/t";
import { IconButton } from "./icon-button";
import { useCopy } from "./use-copy";

export function CopyButton({ label, text }: { label: string; text: string }) {
  const { copied, copy } = useCopy();
  return (
    <IconButton icon={copied ? Check : Copy} label={copied ? t("common.copied") : label} onClick={() => copy(text)} />
  );
}
