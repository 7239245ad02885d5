import type { Encoder } from "@/lib/encoder/encoder";
import type { FollowUp } from "../civic";
import { loadAtlas } from "../places/atlas";
import { findMentions } from "../places/find-mentions";
import { findPostalCode } from "../places/find-postal-code";
import { findProblem } from "./find-problem";
import { proposePlaces } from "./propose-places";
import { chanceOf, tagText, writtenAs } from "./tagged-text";

/** The encoder also learnt from messages that have no problem and no topic. A complaint has one or the other. */
const HAS = { problem: 0.5, topic: 0.7 };

export async function readFollowUp(encoder: Encoder, message: string): Promise<FollowUp> {
  const [atlas, tagged] = await Promise.all([loadAtlas(), tagText(encoder, message)]);
  const { words, heads, text } = tagged;
  const mentions = findMentions(atlas.gazetteer, words);
  const code = findPostalCode(words, mentions);
  const isOnlyName = mentions.some(({ start, end, regionEnd = end }) => start === 0 && regionEnd === words.length);
  if (code?.whole && words.length <= code.whole.split(" ").length) return { kind: "place", place: code.whole };
  if (!heads) return isOnlyName ? { kind: "place", place: text } : { kind: "complaint" };

  const problem = findProblem(words);
  const hasProblem = problem && chanceOf(words, problem, "problem") > HAS.problem;
  if (hasProblem || 1 - (heads.topic.other ?? 0) > HAS.topic) return { kind: "complaint" };
  const [place, next] = proposePlaces(atlas, tagged, undefined).places.filter(({ chance }) => chance > 0.5);
  if (!place) return code?.whole ? { kind: "place", place: code.whole } : { kind: "other" };
  const end = next && next.start <= place.end ? next.end : place.end;
  return { kind: "place", place: writtenAs(tagged, { start: place.start, end }) };
}
