import { isAnyPhrase, isConsent } from "@/lib/clarification/locales/phrases";
import { wordingFor } from "@/lib/clarification/locales/wording";
import type { CardReply, Reading } from "@/lib/clarification/replies/reply";
import type { Clarification } from "@/lib/protocol/clarification";
import type { Question } from "@/lib/protocol/question";
import { askWhich } from "./action-questions";
import { TARGET_KINDS } from "./command";
import { exactTargets, listTargets, matchTargets, type Scene } from "./find-targets";
import { commandLine, unquote } from "./match-template";
import { parseCommand, parseName } from "./parse-command";
import { planAction } from "./plan-action";

interface Known {
  reading: Reading<CardReply>;
  /** The card's questions, if they have changed to hold what was named. */
  questions?: Question[];
}

/** A whole title picks its note, whether or not the card had room to show it. */
async function readTitle(
  scene: Scene,
  card: Clarification,
  question: Question,
  title: string,
): Promise<Known | undefined> {
  const kind = TARGET_KINDS.find((each) => each === question.id);
  if (!kind || !title || question.options.some(({ label }) => label.toLowerCase() === title.toLowerCase()))
    return undefined;
  const wording = wordingFor(card.locale);
  const named = exactTargets(await listTargets(scene, wording, kind, title), title);
  const [target] = named;
  if (!target) return undefined;
  const decidedBy = "exact_label";
  if (named.length > 1)
    return { questions: [askWhich(wording, kind, named)], reading: { reply: { intent: "UNCLEAR" }, decidedBy } };

  const isShown = question.options.some(({ value }) => value === target.id);
  const options = isShown ? question.options : [...question.options, { value: target.id, label: target.title }];
  const given = { [question.id]: { selected: [options.findIndex(({ value }) => value === target.id)] } };
  return { questions: [{ ...question, options }], reading: { reply: { intent: "OPTION_SELECTED", given }, decidedBy } };
}

/** What a reply to an action's card means, where that is exact: a name, a title, or another command. */
export async function readActionReply(scene: Scene, card: Clarification, text: string): Promise<Known | undefined> {
  const [question] = card.questions;
  if (!question || isAnyPhrase(text) || isConsent(text, card.locale)) return undefined;

  const span = question.id === "title" ? parseName(text) : undefined;
  if (span)
    return { reading: { reply: { intent: "ANSWERED", given: { title: { text } } }, decidedBy: "command", span } };

  const command = parseCommand(text);
  if (!command) return readTitle(scene, card, question, unquote(commandLine(text)));
  if (command.type === "open") {
    // "Open E" and "open the second one" choose from the card.
    const shown = question.options.map(({ value: id, label: title }) => ({ id, title, description: "" }));
    if (matchTargets(shown, command.name, 0).length > 0) return undefined;
    const plan = await planAction(scene, text);
    if (!plan || (plan.type === "act" && !plan.action)) return undefined;
  }
  return { reading: { reply: { intent: "NEW_TOPIC" }, decidedBy: "command" } };
}
