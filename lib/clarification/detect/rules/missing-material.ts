import type { Finding, Rule } from "../finding";
import { makeQuestion } from "../make-question";
import type { Request } from "../read-request";
import { bringsMaterial, holdsCode, holdsMaterial } from "../text/holds-material";
import { hasRole, textOf, type Word } from "../text/read-passage";
import { ASKS_FOR_ADVICE, INSTRUCTION_OPENERS, MATERIAL_KINDS, MATERIAL_REQUESTS } from "../words/material";

const PASTED_CHARACTERS = 200;
const ASKED_AS = new Map([
  ["bug", "code"],
  ["tone", "text"],
  ["math", "calculations"],
  ["maths", "calculations"],
  ["video", "transcript"],
  ["statement", "text"],
  ["error", "error message"],
  ["grammar", "text"],
  ["spelling", "text"],
  ["wording", "text"],
  ["typo", "text"],
  ["typos", "text"],
  ["mistake", "text"],
  ["mistakes", "text"],
  ["writing", "text"],
  ["work", "work so far"],
]);

function materialFinding(score: number, noun = "text", isOwn = false): Finding {
  const name =
    ASKED_AS.get(noun) ??
    noun.replace(/^(?:cv|pdf|sql|css|html|json|yaml|xml|csv|pr)$/, (short) => short.toUpperCase());
  const isFile = MATERIAL_KINDS.file.test(noun);
  return {
    kind: "missing_material",
    score,
    reason: `It refers to material (${name}) that is not in the message or the conversation.`,
    fallback: { text: `Answering in general, without seeing the ${name}`, alternatives: [] },
    question: makeQuestion({
      id: "material",
      question: `Could you ${isFile ? "attach" : "paste"} ${isOwn && !ASKED_AS.has(noun) ? "your" : "the"} ${name}?`,
      why: `I can only see what is in this chat, and I don't have the ${name} yet.`,
      plain: isFile
        ? `Can you add the ${name} to your next message?`
        : `Can you copy the ${name} into your next message?`,
    }),
  };
}

/** Words around the request that read like the material itself: "fix this sentence me and him goes". */
function isInline(words: Word[], start: number, end: number): boolean {
  const opensSentence = (word: Word) => word.after === "sentence";
  const parts: Word[][] = [[]];
  for (const word of words.slice(end)) {
    if (opensSentence(word)) parts.push([]);
    parts.at(-1)?.push(word);
  }
  const before = words.slice(0, Math.max(0, words.slice(0, start + 1).findLastIndex(opensSentence)));
  return [before, ...parts].some((part) => part.length >= 3 && !INSTRUCTION_OPENERS.test(textOf(part)));
}

function wasGiven(request: Request, noun: string | undefined, isOwn: boolean): boolean {
  const { turns, hasTopic, isLong, text } = request.conversation();
  if (isLong || (noun && request.standing().text.includes(noun))) return true;
  const pasted = turns.some(
    ({ role, typed }) => role === "user" && (typed.length > PASTED_CHARACTERS || holdsMaterial(typed)),
  );
  const mentioned = noun !== undefined && ` ${text}`.includes(` ${noun.replace(/s$/, "")}`);
  if (pasted || mentioned) return true;
  if (noun && MATERIAL_KINDS.code.test(noun)) return turns.some(({ typed }) => holdsCode(typed));
  return hasTopic && !isOwn;
}

export const missingMaterial: Rule = (request) => {
  const { text, words } = request;
  if (bringsMaterial(request)) return [];
  for (const { pattern, score, onlyUnnamed } of MATERIAL_REQUESTS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const start = text.slice(0, match.index).split(" ").length - 1;
    const end = start + match[0].split(" ").length;
    const isOwn = /\b(?:my|our|attached)\b/.test(match[0]);
    const isNamed = hasRole(request, "name") || /^(?:of|about|on|that|between|behind)$/.test(words[end]?.text ?? "");
    if (onlyUnnamed && (isNamed || words[end]?.role === "noun")) return [];
    if (isOwn && ASKS_FOR_ADVICE.test(text) && !/\b(?:fix|debug)\b/.test(text)) return [];
    if (isInline(words, start, end) || wasGiven(request, match.groups?.noun, isOwn)) return [];
    const implied = /^(?:debug|refactor)/.test(text) ? "code" : text.startsWith("solve") ? "problem" : undefined;
    return [materialFinding(score, match.groups?.noun ?? implied, isOwn && !match[0].includes("attached"))];
  }
  return [];
};
