import { factKeySchema } from "@/lib/protocol/question";
import { TARGET_KINDS, type Command, type TargetKind } from "./command";
import { commandLine, matchTemplate, unquote } from "./match-template";

// Commands are an exact grammar. English has the freer one below, and every language has its locale file's templates.

const POLITE_START =
  /^(?:(?:hey|ok|okay|now|please|pls|just|let'?s|(?:can|could|would|will) you|(?:can|could) (?:i|we)|i(?: want|'d like| would like| need)(?: you)? to),? ){1,4}/i;
const POLITE_END = /(?:,? (?:please|pls|for me|thanks|thank you)){1,2}$/i;
/** "Can I go to Japan?" and "I want to open a bakery" are about the person, and not about the app. */
const ABOUT_SELF = /\b(?:let'?s|(?:can|could) (?:i|we)|(?:want|like|need) to)\b/i;

const THIS_CHAT = "(?:this|the current|the|our|current) (?:whole |entire )?(?:chat|conversation|convo|thread)";
const OPEN = "open up|open|pull up|bring up";
const GO = "go back to|go to|switch to|jump to";
const SHOW = "take me to|show me|show|view|see|display|list|find|read";
const KIND = "note|workspace|conversation|chat|thread";

const pattern = (source: string) => new RegExp(`^(?:${source})$`, "i");
const SHOW_NOTES = pattern(
  `(?:(?:${OPEN}|${GO}|${SHOW}) (?:all (?:of )?)?(?:my |the )?|where are my |my )notes|what notes do i have`,
);
const DELETE = pattern(`(?:delete|remove|erase|trash|get rid of) (?:${THIS_CHAT}|chat|conversation)(?: now)?`);
const RENAME = [
  pattern(`(?:rename|retitle) (?:${THIS_CHAT}|chat|conversation)(?:(?: to| as|:)? (?<title>.+))?`),
  pattern(`(?:call|name|title) this (?:chat|conversation|thread)(?: as|:)? (?<title>.+)`),
  pattern(
    `(?:change|set) (?:the (?:title|name) of ${THIS_CHAT}|${THIS_CHAT}(?:'s)? (?:title|name))(?: to (?<title>.+))?`,
  ),
];
const VERB = pattern(`(?:(?<open>${OPEN})|(?<go>${GO})|${SHOW}) (?:(?<article>my|the|an?|that|our) )?(?<rest>.+)`);
const TARGETS = [
  pattern(`(?<kind>${KIND})s?(?::? (?:(?:called|named|titled|about|on) )?(?<name>.+))?`),
  pattern(`(?<name>.+) (?<kind>${KIND})s?`),
];
/** Here "open" is an adjective. */
const OPEN_IDIOM = /^open (?:source|ended|access|ai|questions?|world|data|banking|plan|water|relationships?)\b/i;
/** A name of a few words. "Ohio, and what is the wage there" and "Ohio when you answer" go on to something else. */
const FACT_VALUE =
  /^(?!.*\b(?:and|but|so|when|if|because|for|now) \p{Ll})(?!.* I\b)[^\s?!;:，。、]{1,30}(?: [^\s?!;:，。、]{1,30}){0,3}$/u;

const firstMatch = (patterns: RegExp[], text: string) => patterns.map((each) => each.exec(text)).find(Boolean);

function kindOf(word: string | undefined): TargetKind | undefined {
  const kind = word?.toLowerCase();
  return kind === undefined || kind === "note" || kind === "workspace" ? kind : "conversation";
}

function parseOpen(text: string, opening: string): Command | null {
  const verb = VERB.exec(text)?.groups;
  if (!verb?.rest || OPEN_IDIOM.test(text)) return null;
  const target = firstMatch(TARGETS, verb.rest)?.groups;
  if (target) {
    const loose = !verb.open && !verb.go;
    return { type: "open", name: unquote(target.name ?? ""), kind: kindOf(target.kind), loose };
  }

  // With no word such as "note", only a plain order is a command: "open X", "go to X" or "show my X".
  const article = verb.article?.toLowerCase();
  const isOrder = verb.open
    ? article !== "a" && article !== "an"
    : article === "my" || (verb.go && !/you/i.test(opening));
  if (!isOrder || ABOUT_SELF.test(opening)) return null;
  return { type: "open", name: unquote(verb.rest), kind: undefined, loose: !verb.open };
}

function parseTemplate(text: string): Command | null {
  const found = matchTemplate(text);
  if (!found) return null;
  const { kind, value } = found;
  const locale = found.locale === "en" ? undefined : found.locale;
  if (kind === "show_notes" || kind === "delete") return { type: kind, locale };
  if (kind === "rename") return { type: kind, title: value || undefined, locale };
  const target = TARGET_KINDS.find((each) => kind === `open_${each}`);
  if (target) return { type: "open", name: value, kind: target, loose: false, locale };
  const key = factKeySchema.options.find((each) => kind === `remember_${each}` || kind === `forget_${each}`);
  return key && (!value || FACT_VALUE.test(value)) ? { type: "fact", key, value: value || null, locale } : null;
}

/** What a message tells the app to do, if the whole of it is a command. A question about how to do it is not one. */
export function parseCommand(message: string): Command | null {
  const line = commandLine(message);
  const opening = POLITE_START.exec(line)?.[0] ?? "";
  const text = line.slice(opening.length).replace(POLITE_END, "");

  if (SHOW_NOTES.test(text)) return { type: "show_notes" };
  if (DELETE.test(text)) return { type: "delete" };
  const rename = firstMatch(RENAME, text);
  if (rename) {
    const title = unquote(rename.groups?.title ?? "");
    return { type: "rename", title: /^(to|as)?$/i.test(title) ? undefined : title };
  }
  return parseOpen(text, opening) ?? parseTemplate(text);
}

/** "Taxes" in "call it Taxes". */
export function parseName(message: string): string | undefined {
  const found = matchTemplate(commandLine(message).replace(POLITE_START, ""));
  return found?.kind === "name_it" ? found.value : undefined;
}
