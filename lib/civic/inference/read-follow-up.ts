import type { Encoder } from "@/lib/encoder/encoder";
import type { FollowUp } from "../civic";
import { loadAtlas } from "../places/atlas";
import { findMentions } from "../places/find-mentions";
import { findPostalCode } from "../places/find-postal-code";
import { findProblem } from "./find-problem";
import { proposePlaces } from "./propose-places";
import { chanceOf, tagText, writtenAs } from "./tagged-text";

/** A complaint states a problem plainly, or less plainly on a clear topic. Even "thanks" is given some topic or other. */
const HAS = { problem: 0.7, problemAndTopic: 0.35 };
/** The bar is low, because the encoder gives a place a low chance when the message states no problem. */
const NAMES_PLACE = 0.1;

export async function readFollowUp(encoder: Encoder, message: string): Promise<FollowUp> {
  const [atlas, tagged] = await Promise.all([loadAtlas(), tagText(encoder, message)]);
  const { words, heads, text } = tagged;
  const mentions = findMentions(atlas.gazetteer, words);
  const code = findPostalCode(words, mentions);
  const isOnlyName = mentions.some(({ start, end, regionEnd = end }) => start === 0 && regionEnd === words.length);
  if (code?.whole && words.length <= code.whole.split(" ").length) return { kind: "place", place: code.whole };
  if (!heads) return isOnlyName ? { kind: "place", place: text } : { kind: "complaint" };

  const span = findProblem(words);
  const problem = span ? chanceOf(words, span, "problem") : 0;
  const topic = Math.max(...Object.values({ ...heads.topic, other: 0 }));
  if (problem > HAS.problem || problem * topic > HAS.problemAndTopic) return { kind: "complaint" };
  const [place, next] = proposePlaces(atlas, tagged, undefined).places.filter(({ chance }) => chance > NAMES_PLACE);
  if (!place) return code?.whole ? { kind: "place", place: code.whole } : { kind: "other" };
  const end = next && next.start <= place.end ? next.end : place.end;
  return { kind: "place", place: writtenAs(tagged, { start: place.start, end }) };
}
