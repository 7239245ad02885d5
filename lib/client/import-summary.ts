import type { ImportResult, LeftOut } from "@/lib/protocol/transfer";
import { formatList } from "./text/formats";
import { sentences, t } from "./text/t";

const KINDS: (keyof LeftOut)[] = ["images", "files", "tool_calls", "instructions", "projects", "other"];

export function importSummary({ imported, skipped, left_out = {} }: ImportResult): string {
  const lost = KINDS.flatMap((kind) =>
    left_out[kind] ? [t(`settings.import.lost.${kind}`, { count: left_out[kind] })] : [],
  );
  return sentences(
    t("settings.import.imported", { count: imported }),
    skipped > 0 && t("settings.import.skipped", { count: skipped }),
    lost.length > 0 && t("settings.import.left_out", { things: formatList(lost) }),
  );
}
