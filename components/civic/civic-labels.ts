import { t } from "@/lib/client/text/t";
import type { Scope, TargetType } from "@/lib/protocol/civic";

export const scopeLabels = (): Record<Scope, string> => ({
  local: t("civic.scope.local"),
  state: t("civic.scope.state"),
  national: t("civic.scope.national"),
  international: t("civic.scope.international"),
});

export const targetLabels = (): Record<TargetType, string> => ({
  government: t("civic.target.government"),
  corporate: t("civic.target.corporate"),
  institutional: t("civic.target.institutional"),
  other: t("civic.target.other"),
});
