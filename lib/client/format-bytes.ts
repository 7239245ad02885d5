import { formatNumber } from "./text/formats";
import { t } from "./text/t";

const UNITS = ["format.bytes", "format.kilobytes", "format.megabytes", "format.gigabytes"] as const;

export function formatBytes(bytes: number): string {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  const amount = bytes / 1024 ** power;
  const digits = { maximumFractionDigits: amount < 10 ? 1 : 0, useGrouping: false };
  return t(UNITS[power] ?? UNITS[0], { amount: formatNumber(amount, digits) });
}
