import { Component, memo, useDeferredValue, type ReactNode } from "react";
import { onDemand } from "@/lib/client/on-demand";
import { PlainText } from "./plain-text";
import { useAfterPaint } from "./use-after-paint";

const renderer = onDemand(() => import("./rich-text"));

interface Props {
  text: string;
  isStreaming?: boolean;
}

const MarkdownText = memo(function MarkdownText({ text, isStreaming = false }: Props) {
  const code = renderer.useLoaded();
  // Parsing gives way to typing and scrolling, and the first token is on screen before any of it.
  const mayParse = useAfterPaint(isStreaming);
  const parsed = useDeferredValue(mayParse ? text : "");
  const plain = <PlainText text={text} />;
  if (!code || !parsed) return plain;
  return (
    <Fallback to={plain}>
      <code.RichText text={isStreaming ? parsed : text} isStreaming={isStreaming} />
    </Fallback>
  );
});

/** Markdown, which is plain text until its renderer has been fetched. */
export const Markdown = Object.assign(MarkdownText, { preload: renderer.preload });

/** Text that breaks the parser must not take the page with it. */
class Fallback extends Component<{ to: ReactNode; children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    return this.state.hasFailed ? this.props.to : this.props.children;
  }
}
