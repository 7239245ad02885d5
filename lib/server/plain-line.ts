const LABELS: Partial<Record<string, string>> = { warn: "Warning: ", error: "Error: " };
const NOT_DETAILS = ["level", "msg", "time", "pid"];

interface LogEntry {
  level: string;
  msg: string;
  request_id?: string;
}

/** Values stay in JSON's quotes, so that no control character in one reaches the terminal. A stack keeps its top frame. */
function detailsOf(name: string, value: unknown): string[] {
  if (name === "stack" && Array.isArray(value)) return value.slice(0, 1).map((frame) => JSON.stringify(frame));
  if (typeof value !== "object" || value === null) return [`${name} ${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([key, inner]) => detailsOf(Array.isArray(value) ? name : key, inner));
}

/** A line of the JSON log as a person reads it, or undefined for the routine lines that every request causes. */
export function plainLine(json: string): string | undefined {
  const entry = JSON.parse(json) as LogEntry;
  const label = LABELS[entry.level];
  if (!label) return entry.request_id ? undefined : entry.msg;
  const details = Object.entries(entry).flatMap(([name, value]) =>
    NOT_DETAILS.includes(name) ? [] : detailsOf(name, value),
  );
  return `${label}${entry.msg}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
}
