import { t } from "@/lib/client/text/t";

/** Arguments or a result, exactly as they are. A long one scrolls, so the keyboard must be able to reach it. */
export function ToolText({ label, text }: { label: string; text: string }) {
  return (
    <pre
      role="group"
      aria-label={label}
      tabIndex={0}
      dir="ltr"
      className="max-h-64 overflow-y-auto rounded-lg bg-panel px-3 py-2 font-mono text-[0.8125rem] leading-5 wrap-anywhere whitespace-pre-wrap text-ink"
    >
      {text}
    </pre>
  );
}

/** One argument on each line. Only the spacing changes, so the text is still exactly what runs. */
export function ToolArguments({ json }: { json: string }) {
  let depth = 0;
  const text = json.replace(/"(?:[^"\\]|\\.)*"|\{\}|[{}[\],:]/g, (token) => {
    if (token === "{" || token === "[") return ++depth === 1 ? `${token}\n  ` : token;
    if (token === "}" || token === "]") return depth-- === 1 ? `\n${token}` : token;
    if (token === ",") return depth === 1 ? ",\n  " : ", ";
    return token === ":" ? ": " : token;
  });
  return <ToolText label={t("tool.arguments")} text={text} />;
}
