import { readFileSync } from "node:fs";
import { projectPath } from "@/lib/runtime/project-path";
import { CLASSES, features, WEIGHT_STEP, WEIGHTS_FILE, type ReplyClass } from "./features";
import { probabilities } from "./probabilities";

let weights: Int8Array | undefined;

/** How likely the words are to be of each class, knowing nothing of the question. */
export function classify(words: string[]): (name: ReplyClass) => number {
  weights ??= new Int8Array(readFileSync(projectPath(WEIGHTS_FILE)));
  const shares = probabilities(weights, features(words), WEIGHT_STEP);
  return (name) => shares[CLASSES.indexOf(name)] ?? 0;
}
