import type { Prediction } from "./classifier";
import type { Signs } from "./gather-signs";

/** How sure the classifier must be. It takes more when the topic is not usually for the nation alone. */
const CLEAR = { anyTopic: 0.6, lowerLevelTopic: 0.88 };

/** Whether a complaint that names no place or body still shows who decides. */
export const isClear = ({ topics }: Signs, { clarity }: Prediction): boolean =>
  clarity.clear > (topics[0]?.level ? CLEAR.lowerLevelTopic : CLEAR.anyTopic);
