import { ArrowUpRight } from "lucide-react";
import { safeUrl } from "@/lib/client/markdown/safe-url";
import type { Clarification } from "@/lib/protocol/clarification";
import { ToolArguments } from "../thread/parts/tool-text";
import { buttonClass } from "../ui/button";

/** What a yes would run with, or the page that a tool wants opened. Only a click opens it. */
export function ToolDetails({ tool }: { tool: NonNullable<Clarification["tool"]> }) {
  const href = safeUrl(tool.url, ["http:", "https:"]);
  if (!href) return tool.arguments && tool.arguments !== "{}" && <ToolArguments json={tool.arguments} />;
  return (
    <div className="flex flex-col items-start gap-1.5">
      <a
        href={href}
        target="_blank"
        rel="noopener noreferrer"
        className={`${buttonClass("secondary", "sm")} h-auto! min-h-8 max-w-full`}
      >
        <span className="wrap-anywhere whitespace-normal">{new URL(href).host}</span>
        <ArrowUpRight aria-hidden />
      </a>
      <p dir="ltr" className="line-clamp-3 text-xs wrap-anywhere text-muted">
        {href}
      </p>
    </div>
  );
}
