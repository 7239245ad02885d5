import type { SearchHit } from "@/lib/client/thread/use-search-hit";
import { placesOf, searchTerms } from "@/lib/protocol/search-terms";

const MAX_MARKS = 200;
const STYLE = "::highlight(match) { background: #ffd84d; color: #1b1b1b }";
const TAKING_OVER = ["wheel", "touchstart", "pointerdown", "keydown"];

/** The words that match, those of the first term first. */
function rangesIn(message: Element, query: string): Range[] {
  const nodes: Text[] = [];
  const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node instanceof Text && !node.parentElement?.closest("details:not([open]), button")) nodes.push(node);
  }
  const ranges: Range[] = [];
  for (const term of searchTerms(query))
    for (const node of nodes)
      for (const start of placesOf(term, node.data)) {
        const range = new Range();
        range.setStart(node, Math.min(start, node.length));
        range.setEnd(node, Math.min(start + term.length, node.length));
        if (ranges.push(range) === MAX_MARKS) return ranges;
      }
  return ranges;
}

/**
 * Marks a search's words in a message, and scrolls to them. Markdown and formulas are drawn late and move the text, so
 * it keeps them in view until the person takes over or `signal` ends it.
 */
export function showMatch(view: HTMLElement, { messageId, query }: SearchHit, signal: AbortSignal): void {
  const message = [...view.querySelectorAll("article")].find(({ dataset }) => dataset.id === messageId);
  if (!message || signal.aborted) return;
  // Highlights colour text without changing the elements, which are React's.
  const highlights = typeof Highlight === "function" ? CSS.highlights : undefined;
  if (highlights && document.adoptedStyleSheets.length === 0) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    document.adoptedStyleSheets = [sheet];
  }
  let isHeld = true;

  const show = () => {
    const ranges = rangesIn(message, query);
    highlights?.set("match", new Highlight(...ranges));
    if (!isHeld) return;
    const { top } = (ranges[0] ?? message).getBoundingClientRect();
    view.scrollBy({ top: top - view.getBoundingClientRect().top - view.clientHeight / 3 });
  };
  const resizes = new ResizeObserver(() => isHeld && show());
  const changes = new MutationObserver(show);
  resizes.observe(message.parentElement ?? message);
  changes.observe(message, { childList: true, subtree: true });
  for (const type of TAKING_OVER) addEventListener(type, () => (isHeld = false), { signal, passive: true });
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    changes.disconnect();
    highlights?.delete("match");
  });
}
