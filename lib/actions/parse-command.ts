export type TargetKind = "note" | "workspace" | "conversation";

export type Command =
  | { type: "show_notes" | "delete" }
  | { type: "rename"; title: string | undefined }
  /**
   * `kind` is set when the message names it. `loose` is for verbs such as "show" that mostly begin ordinary requests, so
   * that a miss goes to the model.
   */
  | { type: "open"; name: string; kind: TargetKind | undefined; loose: boolean };

/** A command is one short line. The cap also keeps the patterns below cheap. */
const MAX_CHARS = 260;

const POLITE_START =
  /^(?:(?:hey|ok|okay|now|please|pls|just|let'?s|(?:can|could|would|will) you|(?:can|could) (?:i|we)|i(?: want|'d like| would like| need)(?: you)? to),? ){1,4}/i;
const POLITE_END = /(?:,? (?:please|pls|for me|thanks|thank you)){1,2}$/i;

const THIS_CHAT = "(?:this|the current|the|our|current) (?:whole |entire )?(?:chat|conversation|convo|thread)";
const OPEN = "open up|open|go back to|go to|switch to|take me to|pull up|bring up|jump to";
const SHOW = "show me|show|view|see|display|list|find|read";
const KIND = "note|workspace|conversation|chat|thread";

const pattern = (source: string) => new RegExp(`^(?:${source})$`, "i");
const SHOW_NOTES = pattern(
  `(?:(?:${OPEN}|${SHOW}) (?:all (?:of )?)?(?:my |the )?|where are my |my )notes|what notes do i have`,
);
const DELETE = pattern(`(?:delete|remove|erase|trash|get rid of) (?:${THIS_CHAT}|chat|conversation)(?: now)?`);
const RENAME = [
  pattern(`(?:rename|retitle) (?:${THIS_CHAT}|chat|conversation)(?:(?: to| as|:)? (?<title>.+))?`),
  pattern(`(?:call|name|title) this (?:chat|conversation|thread)(?: as|:)? (?<title>.+)`),
  pattern(
    `(?:change|set) (?:the (?:title|name) of ${THIS_CHAT}|${THIS_CHAT}(?:'s)? (?:title|name))(?: to (?<title>.+))?`,
  ),
];
const VERB = pattern(`(?:(?<open>${OPEN})|${SHOW}) (?:(?:my|the|an?|that|our) )?(?<rest>.+)`);
const TARGETS = [
  pattern(`(?<kind>${KIND})s?(?::? (?:(?:called|named|titled|about|on) )?(?<name>.+))?`),
  pattern(`(?<name>.+) (?<kind>${KIND})s?`),
];
/** Here "open" is an adjective. */
const OPEN_IDIOM = /^open (?:source|ended|access|ai|questions?|world|data|banking|plan|water|relationships?)\b/i;

const unquote = (text: string) => text.replace(/^["'“‘](.+)["'”’]$/, "$1").trim();
const firstMatch = (patterns: RegExp[], text: string) => patterns.map((each) => each.exec(text)).find(Boolean);

function kindOf(word: string | undefined): TargetKind | undefined {
  const kind = word?.toLowerCase();
  return kind === undefined || kind === "note" || kind === "workspace" ? kind : "conversation";
}

/** What a message tells the app to do, if the whole of it is a command. A question about how to do it is not one. */
export function parseCommand(message: string): Command | null {
  const trimmed = message.trim();
  if (trimmed.length > MAX_CHARS || trimmed.includes("\n")) return null;
  const text = trimmed
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{L})’(?=\p{L})/gu, "'")
    .replace(/ ?[.!?]{1,4}$/, "")
    .replace(POLITE_START, "")
    .replace(POLITE_END, "");

  if (SHOW_NOTES.test(text)) return { type: "show_notes" };
  if (DELETE.test(text)) return { type: "delete" };

  const rename = firstMatch(RENAME, text);
  if (rename) {
    const title = unquote(rename.groups?.title ?? "");
    return { type: "rename", title: /^(to|as)?$/i.test(title) ? undefined : title };
  }

  const verb = VERB.exec(text)?.groups;
  if (!verb?.rest || OPEN_IDIOM.test(text)) return null;
  const target = firstMatch(TARGETS, verb.rest)?.groups;
  const name = unquote(target ? (target.name ?? "") : verb.rest);
  return { type: "open", name, kind: kindOf(target?.kind), loose: !verb.open };
}
