import { memo, useEffect, useState, useEffectEvent } from "react";
import ReactMarkdown, { type Options } from "react-markdown";
import remarkCjkFriendly from "remark-cjk-friendly/parseOnly";
import remarkCjkStrikethrough from "remark-cjk-friendly-gfm-strikethrough/parseOnly";
import remarkGfm from "remark-gfm";
import { closeUnfinished } from "@/lib/client/markdown/close-unfinished";
import { isTooTangled } from "@/lib/client/markdown/is-too-tangled";
import { formulasIn } from "@/lib/client/markdown/maths/find-formulas";
import { remarkAnswer } from "@/lib/client/markdown/remark-answer";
import { remarkCitations } from "@/lib/client/markdown/remark-citations";
import { onDemand } from "@/lib/client/on-demand";
import { ELEMENTS } from "./elements";
import { PlainText } from "./plain-text";

const highlighter = onDemand(async () => {
  // Setting it up registers every language, which would otherwise be done again for each parse.
  const highlight = (await import("rehype-highlight")).default();
  return () => highlight;
});
const typesetter = onDemand(async () => (await import("./typeset-maths")).typesetMaths);

const REMARK: Options["remarkPlugins"] = [
  [remarkGfm, { singleTilde: false }],
  remarkCjkFriendly,
  [remarkCjkStrikethrough, { singleTilde: false }],
  remarkAnswer,
  remarkCitations,
];

/** Up to this length an answer is parsed again for every token. Past it, only this often. */
const PACE = { chars: 2000, ms: 150 };

export function RichText({ text, isStreaming }: { text: string; isStreaming: boolean }) {
  const isPaced = isStreaming && text.length > PACE.chars;
  const [paced, setPaced] = useState(text);
  const catchUp = useEffectEvent(() => setPaced(text));
  const delay = isPaced && Math.ceil(text.length / (PACE.chars * 5)) * PACE.ms;
  useEffect(() => {
    if (!delay) return;
    const timer = setInterval(catchUp, delay);
    return () => clearInterval(timer);
  }, [delay]);

  const shown = isPaced ? text.slice(0, Math.max(paced.length, PACE.chars)) : text;
  return <Parsed text={shown} isUnfinished={isStreaming} />;
}

const Parsed = memo(function Parsed({ text, isUnfinished }: { text: string; isUnfinished: boolean }) {
  const isTangled = isTooTangled(text);
  const highlight = highlighter.useLoaded(!isTangled && /(?:```|~~~) ?\w/.test(text));
  const typeset = typesetter.useLoaded(!isTangled && (text.includes("```math") || formulasIn(text).length > 0));
  if (isTangled) return <PlainText text={text} />;

  return (
    <div className="rich-text">
      <ReactMarkdown
        remarkPlugins={REMARK}
        rehypePlugins={[typeset, highlight].filter((plugin) => plugin !== null)}
        components={ELEMENTS}
      >
        {isUnfinished ? closeUnfinished(text) : text}
      </ReactMarkdown>
    </div>
  );
});
