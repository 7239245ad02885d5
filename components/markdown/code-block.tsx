import type { ReactNode } from "react";
import type { ExtraProps } from "react-markdown";
import { t } from "@/lib/client/text/t";
import { CopyButton } from "../ui/copy-button";

type Element = NonNullable<ExtraProps["node"]>;

const textOf = (node: Element["children"][number]): string =>
  node.type === "element" ? node.children.map(textOf).join("") : node.type === "text" ? node.value : "";

export function CodeBlock({ node, children }: ExtraProps & { children?: ReactNode }) {
  const code = node?.children[0];
  const classes = code?.type === "element" ? String(code.properties.className) : "";
  const language = /language-([^,]+)/.exec(classes)?.[1];
  return (
    <div dir="ltr" className="overflow-hidden rounded-xl border bg-panel">
      <div className="flex items-center justify-between border-b py-0.5 ps-4 pe-1 text-xs text-muted">
        <span className="truncate">{language ?? t("markdown.plain_code")}</span>
        <CopyButton label={t("markdown.copy_code")} text={code ? textOf(code).replace(/\n$/, "") : ""} />
      </div>
      <pre tabIndex={0} className="overflow-x-auto px-4 py-3 text-[0.8125rem] leading-6 -outline-offset-2">
        {children}
      </pre>
    </div>
  );
}
