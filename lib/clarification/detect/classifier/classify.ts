import type { Encoder } from "@/lib/encoder/encoder";
import type { Detail } from "../domains/domain-rule";
import { PLACE } from "../domains/place";
import type { Finding } from "../finding";
import type { Request } from "../read-request";
import { findDetail } from "../rules/find-detail";
import { bringsMaterial } from "../text/holds-material";
import { GENERAL_REQUEST, OPEN_REQUEST, WRITING_REQUEST } from "../words/general-requests";
import { featuresOf } from "./features";
import { DETAIL_OF_LABEL } from "./labels";
import { runNetwork, type Network } from "./network";
import { loadNetwork } from "./network-file";

export const CLASSIFIED_WORDS = { fewest: 2, most: 22 };
/** Where the words alone give a gap less chance than this, the encoder is not run. */
const WORTH_ENCODING = 0.02;
/** The chance that is reported as a score of 0.4. Set on the dev rows. */
const ASK_AT = { place: 0.65, other: 0.85, unlikely: 0.96, withoutEncoder: 0.97 };
/** The network is surer than it should be, and a flatter curve leaves room for "rarely" and "often". */
const SLOPE = 0.35;
const HIGHEST_SCORE = 0.8;

const logit = (chance: number) => Math.log((chance + 1e-6) / (1 - chance + 1e-6));
const toScore = (chance: number, askAt: number) =>
  HIGHEST_SCORE / (1 + Math.exp(-SLOPE * (logit(chance) - logit(askAt))));

let loaded: Network | undefined;

function likeliestGap(request: Request, vector?: Float32Array) {
  const network = (loaded ??= loadNetwork());
  const { chances } = runNetwork(network, featuresOf(request), vector);
  const gaps = network.labels.map((label, index) => ({
    detail: DETAIL_OF_LABEL.get(label),
    chance: chances[index] ?? 0,
  }));
  return gaps.filter(({ detail }) => detail).reduce((best, gap) => (gap.chance > best.chance ? gap : best));
}

function chanceToAskAt(detail: Detail, { text, words }: Request): number {
  // A name typed with its capital, such as the Declaration of Independence, usually settles the place.
  if (words.some(({ role, typed, after }) => role === "name" && after === "space" && /^\p{Lu}/u.test(typed)))
    return ASK_AT.unlikely;
  if (WRITING_REQUEST.test(text)) return ASK_AT.unlikely;
  return detail === PLACE && !GENERAL_REQUEST.test(text) ? ASK_AT.place : ASK_AT.other;
}

/** Finds the gaps that no rule names. It was trained on opening messages, so it leaves follow-ups to the rules. */
export async function classify(request: Request, encoder: Encoder): Promise<Finding[]> {
  const { length } = request.words;
  if (length < CLASSIFIED_WORDS.fewest || length > CLASSIFIED_WORDS.most || bringsMaterial(request)) return [];
  if (OPEN_REQUEST.test(request.text)) return [];
  const byWords = likeliestGap(request);
  if (byWords.chance < WORTH_ENCODING || request.conversation().hasTopic) return [];

  const vector = (await encoder.embed([request.text]))?.[0];
  const { detail, chance } = vector ? likeliestGap(request, vector) : byWords;
  if (!detail) return [];
  const askAt = vector ? chanceToAskAt(detail, request) : ASK_AT.withoutEncoder;
  const found = findDetail(detail, toScore(chance, askAt), request);
  if (!found) return [];
  // An assumption on a gap that is probably not there would only be noise.
  const guess = chance < askAt ? undefined : found.guess;
  return [
    { ...found, guess, costly: false, reason: `The classifier's reading: ${found.reason.replace(/^The/, "the")}` },
  ];
}
