import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { DETAIL_OF_LABEL } from "@/lib/clarification/gaps/classifier/labels";
import { loadNetwork } from "@/lib/clarification/gaps/classifier/network-file";
import { findSenses } from "@/lib/clarification/gaps/senses/find-senses";
import { expandLine } from "@/scripts/train/ask/expand-line";
import { seededRandom } from "@/scripts/train/ask/random";
import { readLines } from "@/scripts/train/ask/read-lines";

const fillers = new Map([["city", ["Lima"]]]);

test.each([
  ["weather [in {city}] today", "weather today", "weather in Lima today"],
  ["when did [we>{city}] (win|win)", "when did we win", "when did Lima win"],
])("%s gives a pair", (line, vague, whole) => {
  expect(expandLine(line, fillers, seededRandom(1))).toEqual({ vague, whole });
});

test("an unknown filler is named", () => {
  expect(() => expandLine("{town}", fillers, seededRandom(1))).toThrow('no list called "town"');
});

test("the weights, the labels and the training files agree", () => {
  const labels = [...DETAIL_OF_LABEL.keys()];
  expect(loadNetwork().labels).toEqual(["clear", ...labels]);
  expect(readdirSync("training/ask/pairs").sort()).toEqual(labels.map((label) => `${label}.txt`).sort());
});

test("every listed term has distinct, described senses in the shipped inventory", () => {
  for (const line of [...readLines("senses.txt"), ...readLines("wordnet-senses.txt")]) {
    const senses = findSenses(line.split(/,| \|/)[0].toLowerCase())?.senses ?? [];
    expect(senses.length, line).toBeGreaterThan(1);
    expect(new Set(senses.filter(({ description }) => description).map(({ value }) => value)).size, line).toBe(
      senses.length,
    );
  }
});
