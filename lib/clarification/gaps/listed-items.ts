import { shorten } from "@/lib/protocol/shorten";

const READ_CHARACTERS = 20_000;
const LABEL_CHARACTERS = 60;
const MOST_ITEMS = 8;

// The kinds of list in Markdown, the likeliest to hold the items first.
const NUMBERED = /^(?:#{1,4} )?(?:\*\*)?\d{1,2}[.)、] ?(\D.*)/gm;
const BULLETED = /^[-*•] (.+)/gm;
const BOLD = /\*\*([^*\n]{2,60})\*\*/g;

/** An item's name is what it puts in bold, or else what comes before its explanation. */
function nameOf(item: string): string {
  const [name = ""] = (/^\*\*(.+?)\*\*/.exec(item)?.[1] ?? item).split(/: |：| [-–—] | \(|\. /);
  return shorten(
    name
      .replace(/\]\(.*|[*`[]/g, "")
      .replace(/[:.,]$/, "")
      .trim(),
    LABEL_CHARACTERS,
  );
}

/** The items of the list in an answer, or none if it has no list. */
export function listedItems(answer: string): string[] {
  const text = answer.slice(0, READ_CHARACTERS);
  const lists = [NUMBERED, BULLETED, BOLD].map((marker) => {
    const names = [...text.matchAll(marker)].map(([, item = ""]) => nameOf(item));
    return [...new Set(names.filter(Boolean))];
  });
  return lists.find((items) => items.length > 1)?.slice(0, MOST_ITEMS) ?? [];
}
