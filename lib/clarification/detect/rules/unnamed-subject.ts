import type { Finding, Rule } from "../finding";
import type { Request } from "../read-request";
import { hasRole } from "../text/read-passage";
import { EARLIER_TALK, LATEST_OF_NOTHING, ONE_OF_NOTHING, PARTICULARS, UNNAMED_THINGS } from "../words/references";
import { bringsMaterial } from "./missing-material";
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

function earlierTalk({ text }: Request): Finding | undefined {
  const phrase = EARLIER_TALK.exec(text)?.[0];
  return phrase
    ? referenceFinding(0.7, phrase, "I can't see earlier chats. Could you remind me what it was about?")
    : undefined;
}

function unnamedThing(request: Request): Finding | undefined {
  const { words, text } = request;
  const index = words.findLastIndex(
    (word, at) =>
      UNNAMED_THINGS.has(word.text) &&
      /^(?:the|my|our)$|^the next$/.test(
        words[at - 1]?.text === "next" ? `${words[at - 2]?.text} next` : (words[at - 1]?.text ?? ""),
      ),
  );
  const noun = words[index]?.text;
  if (!noun || !PARTICULARS.test(text) || hasRole(request, "name", "place", "number")) return undefined;
  // Anything after it but a last verb or a time may say which one: "the war of the roses", "the book dune".
  const rest = words
    .slice(index + 1)
    .filter(
      ({ text }) =>
        !/^(?:today|tonight|tomorrow|yesterday|last|night|this|week|weekend|on|out|about|start|end|close|open|cost|still|yet|now|\w+days?)$/.test(
          text,
        ),
    );
  if (rest.length > 1 || rest.some(({ entry }) => !/[va]/.test(entry?.parts ?? ""))) return undefined;
  // A title may follow: "who sang the song hello".
  if (rest.length && /^(?:who|what)/.test(text) && !/\b(?:did|does|will)\b/.test(text)) return undefined;
  if (words[index - 1]?.text !== "the" && !/^(?:when|what time|where)/.test(text)) return undefined;
  if (request.standing().text.includes(noun)) return undefined;
  const isPart =
    /^(?:author|director|singer|actor|ceo|founder|character|sequel|ending|plot|answer|price|address|password|score|winner|results|deadline)$/.test(
      noun,
    );
  return referenceFinding(
    0.6,
    `the ${noun}`,
    isPart
      ? `The ${noun} ${/answer|sequel/.test(noun) ? "to" : /deadline|password/.test(noun) ? "for" : "of"} what?`
      : `Which ${noun} do you mean?`,
  );
}

/** "The latest", "the other one" or "the store", with nothing to say of what or which. */
export const unnamedSubject: Rule = (request) => {
  if (request.words.length > LONGEST || bringsMaterial(request)) return [];
  const found = [latest, oneOfNothing, earlierTalk, unnamedThing].map((find) => find(request)).find(Boolean);
  return found && !request.conversation().hasTopic ? [found] : [];
};
