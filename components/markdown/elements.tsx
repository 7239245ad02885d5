import type { ReactNode } from "react";
import type { Components } from "react-markdown";
import { t } from "@/lib/client/text/t";
import { ExternalLink } from "../ui/external-link";
import { Citation } from "./citation";
import { CodeBlock } from "./code-block";
import { RemoteImage } from "./remote-image";

/** Each block takes its direction from its own text, so one answer can mix scripts. */
const directed = (Tag: "p" | "ul" | "blockquote") =>
  function Directed({ children, className }: { children?: ReactNode; className?: string }) {
    return (
      <Tag dir="auto" className={className}>
        {children}
      </Tag>
    );
  };

/** Models skip levels at will, so their headings all sit one below the page's and differ only in size. */
const heading = (size: number) =>
  function Heading({ children, className }: { children?: ReactNode; className?: string }) {
    return (
      <h2 dir="auto" data-size={size} className={className}>
        {children}
      </h2>
    );
  };

export const ELEMENTS: Components = {
  p: directed("p"),
  ul: directed("ul"),
  blockquote: directed("blockquote"),
  h1: heading(1),
  h2: heading(2),
  h3: heading(3),
  h4: heading(4),
  h5: heading(4),
  h6: heading(4),
  ol: ({ children, start, style }) => (
    <ol dir="auto" start={start} style={style}>
      {children}
    </ol>
  ),
  // A footnote's arrow would lead nowhere, since only absolute addresses are links.
  a: ({ href, children, ...rest }) =>
    "data-footnote-backref" in rest ? null : <ExternalLink href={href}>{children}</ExternalLink>,
  // A wide formula scrolls, which the keyboard must be able to do too.
  span: ({ node: _node, ...props }) => (
    <span {...props} tabIndex={props.className === "katex-display" ? 0 : undefined} />
  ),
  img: ({ src, alt }) => <RemoteImage src={typeof src === "string" ? src : undefined} alt={alt} />,
  cite: Citation,
  pre: CodeBlock,
  input: ({ checked }) => (
    <input
      type="checkbox"
      checked={checked}
      disabled
      aria-label={checked ? t("markdown.done") : t("markdown.not_done")}
    />
  ),
  table: ({ children }) => (
    <div role="group" aria-label={t("markdown.table")} tabIndex={0} className="overflow-x-auto rounded-xl border">
      <table dir="auto">{children}</table>
    </div>
  ),
  th: ({ children, style }) => (children ? <th style={style}>{children}</th> : <td />),
};
