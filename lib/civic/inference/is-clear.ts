import type { Prediction } from "./classifier";
import type { Signs } from "./gather-signs";

/** How sure the classifier must be. It takes more when a topic is not usually for the nation alone. */
const CLEAR = { anyTopic: 0.6, lowerLevelTopic: 0.85 };
/** Below this, the classifier outweighs a word that points at a party, such as "the government" or "the company". */
const VAGUE = 0.3;

/** Whether a complaint that names no place or government still shows who decides. */
export const isClear = ({ topics }: Signs, { clarity }: Prediction): boolean =>
  clarity.clear > (topics.some(({ level }) => level) ? CLEAR.lowerLevelTopic : CLEAR.anyTopic);

/** Whether it is about money that several levels handle, or one bill or building, with no word of the nation. */
export const isOpenMatter = ({ frame, terms }: Signs): boolean =>
  (frame === "money" || frame === "own case") &&
  !terms.some(({ value }) => value.central ?? value.scope === "national");

export const isVague = ({ clarity }: Prediction): boolean => clarity.clear < VAGUE;
