import type { Finding, Rule } from "../finding";
import type { Request } from "../read-request";
import { hasRole } from "../text/read-passage";
import {
  EARLIER_TALK,
  LACKING_OBJECT,
  LATEST_OF_NOTHING,
  NOT_NAMING,
  ONE_OF_NOTHING,
  PARTICULARS,
  PARTS_OF_THINGS,
  UNNAMED_THINGS,
} from "../words/unnamed";
import { bringsMaterial } from "../text/holds-material";
import { referenceFinding } from "./reference-finding";

const LONGEST = 11;

function latest({ text }: Request): Finding | undefined {
  if (!LATEST_OF_NOTHING.test(text)) return undefined;
  const [phrase = text, noun] =
    /(?:latest|newest|recent|current)(?: (version|release|model|episode))?|updates?|status/.exec(text) ?? [];
  return referenceFinding(0.7, phrase, noun ? `The ${phrase} of what?` : "Which topic would you like the latest on?");
}

function oneOfNothing(request: Request): Finding | undefined {
  const phrase = ONE_OF_NOTHING.exec(request.text)?.[0];
  const others = request.words.filter(({ text }) => !phrase?.includes(text));
  if (!phrase || /\b(?:or|vs|versus|between)\b/.test(request.text) || hasRole({ words: others }, "name", "place"))
    return undefined;
  if (others.filter(({ role }) => role === "noun").length > (phrase.startsWith("which") ? 1 : 0)) return undefined;
  const question = phrase.startsWith("which") ? "What are you choosing between?" : `What do you mean by "${phrase}"?`;
  return referenceFinding(0.7, phrase, question);
}

function lackingObject({ text }: Request): Finding | undefined {
  const question = LACKING_OBJECT.find(([pattern]) => pattern.test(text))?.[1];
  return question ? referenceFinding(0.55, text, question) : undefined;
}

function earlierTalk({ text }: Request): Finding | undefined {
  const phrase = EARLIER_TALK.exec(text)?.[0];
  return phrase
    ? referenceFinding(0.7, phrase, "I can't see earlier chats. Could you remind me what it was about?")
    : undefined;
}

function unnamedThing(request: Request): Finding | undefined {
  const { text } = request;
  const words = request.words.filter((word) => !/^(?:next|new|upcoming)$/.test(word.text));
  // "When is my flight?" needs the booking. "Who is my doctor?" is not ours to know.
  const articles = /^(?:when|what time|where)/.test(text) ? ["the", "my", "our"] : ["the"];
  const index = words.findLastIndex(
    (word, at) =>
      (UNNAMED_THINGS.has(word.text) || PARTS_OF_THINGS.has(word.text)) && articles.includes(words[at - 1]?.text ?? ""),
  );
  const noun = words[index]?.text;
  if (!noun || !PARTICULARS.test(text) || hasRole(request, "name", "place", "number")) return undefined;

  // Anything after it but a closing verb may say which: "the war of the roses", "who sang the song hello".
  const rest = words.slice(index + 1).filter((word) => !NOT_NAMING.has(word.text));
  const mayEndInVerb = !/^(?:who|what)/.test(text) || /\b(?:did|does|will)\b/.test(text);
  const isBare = !rest.length || (mayEndInVerb && rest.length === 1 && /[va]/.test(rest[0]?.entry?.parts ?? ""));
  if (!isBare || request.standing().text.includes(noun)) return undefined;
  const link = PARTS_OF_THINGS.get(noun);
  const shown = noun === "ceo" ? "CEO" : noun;
  return referenceFinding(0.6, `the ${shown}`, link ? `The ${shown} ${link} what?` : `Which ${noun} do you mean?`);
}

/** "The latest", "the other one" or "the store", with nothing to say of what or which. */
export const unnamedSubject: Rule = (request) => {
  if (bringsMaterial(request)) return [];
  const finders =
    request.words.length > LONGEST ? [earlierTalk] : [latest, oneOfNothing, earlierTalk, unnamedThing, lackingObject];
  const found = finders.map((find) => find(request)).find(Boolean);
  return found && !request.conversation().hasTopic ? [found] : [];
};
