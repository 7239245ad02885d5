import type { CivicDraft } from "@/lib/protocol/civic-draft";
import type { Part } from "@/lib/protocol/part";

/** A result as its message's text, which is what search, exports and the model see of it. */
function civicText({ subject_line, core_issue, letter, offices, unticked }: CivicDraft): string {
  const lines = offices
    .filter(({ id }) => !unticked.includes(id))
    .map(({ title, holder }) => `- ${holder ? `${title}: ${holder}` : title}`);
  return [
    `Subject: ${subject_line}`,
    core_issue,
    ...(letter ? [letter] : []),
    ...(lines.length > 0 ? [["Send it to:", ...lines].join("\n")] : []),
  ].join("\n\n");
}

export const civicPart = (civic: CivicDraft): Part => ({ type: "civic_result", civic, text: civicText(civic) });
