import { readFile } from "node:fs/promises";
import { scopeSchema, targetTypeSchema } from "@/lib/protocol/civic";
import { projectPath } from "@/lib/runtime/project-path";
import { once } from "../once";
import { type KindOf, WORD_KINDS_FILE, wordKinds } from "./word-kinds";

export const CLASSIFIER_FILE = projectPath("weights", "civic-classifier.json");

/** Softmax regressions on the same features. A feature's weights are stored in this order. */
const HEADS = {
  scope: scopeSchema.options,
  target: targetTypeSchema.options,
  /** Whether the complaint could be decided at one level only, or at several. */
  levels: ["one", "several"],
  targets: ["one", "several"],
  /** Whether a complaint that names no place or government says enough all the same, as one about a national law does. */
  clarity: ["clear", "unclear"],
} as const;

export type Head = keyof typeof HEADS;
export type Prediction = { [H in Head]: Record<(typeof HEADS)[H][number], number> };
export type Weights = Map<string, number[]>;

export interface Classifier {
  weights: Weights;
  kindOf: KindOf;
}

export const OUTPUTS = Object.entries(HEADS).flatMap(([head, labels]) =>
  labels.map((label) => ({ head: head as Head, label })),
);

/** The probability of each of `OUTPUTS` within its head. */
export function probabilities(weights: Weights, features: Map<string, number>): number[] {
  const sums = OUTPUTS.map(() => 0);
  for (const [feature, value] of features) {
    weights.get(feature)?.forEach((weight, output) => (sums[output] = (sums[output] ?? 0) + weight * value));
  }
  const odds = sums.map((sum) => Math.exp(Math.max(-30, Math.min(30, sum))));
  const totals = { scope: 0, target: 0, levels: 0, targets: 0, clarity: 0 };
  OUTPUTS.forEach(({ head }, output) => (totals[head] += odds[output] ?? 0));
  return OUTPUTS.map(({ head }, output) => (odds[output] ?? 0) / totals[head]);
}

export function classify(weights: Weights, features: Map<string, number>): Prediction {
  const shares = probabilities(weights, features);
  const prediction: Record<Head, Record<string, number>> = {
    scope: {},
    target: {},
    levels: {},
    targets: {},
    clarity: {},
  };
  OUTPUTS.forEach(({ head, label }, output) => (prediction[head][label] = shares[output] ?? 0));
  return prediction;
}

export const loadClassifier = once(async (): Promise<Classifier> => {
  const [weights, kinds] = await Promise.all([readFile(CLASSIFIER_FILE, "utf8"), readFile(WORD_KINDS_FILE, "utf8")]);
  return { weights: new Map(JSON.parse(weights) as [string, number[]][]), kindOf: wordKinds(kinds.split("\n")) };
});
