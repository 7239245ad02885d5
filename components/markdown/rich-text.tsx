import { memo, useEffect, useState, useEffectEvent } from "react";
import ReactMarkdown, { type Options } from "react-markdown";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import remend from "remend";
import { isTooTangled } from "@/lib/client/markdown/is-too-tangled";
import { markMaths } from "@/lib/client/markdown/mark-maths";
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
  [remarkMath, { singleDollarTextMath: false }],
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
  const marked = isTangled ? "" : markMaths(text);
  const highlight = highlighter.useLoaded(/(?:```|~~~)\w/.test(marked));
  const typeset = typesetter.useLoaded(/\$\$|```math/.test(marked));
  if (isTangled) return <PlainText text={text} />;

  return (
    <div className="rich-text">
      <ReactMarkdown
        remarkPlugins={REMARK}
        rehypePlugins={[typeset, highlight].filter((plugin) => plugin !== null)}
        components={ELEMENTS}
      >
        {isUnfinished ? remend(marked, { linkMode: "text-only", katex: false, htmlTags: false }) : marked}
      </ReactMarkdown>
    </div>
  );
});
