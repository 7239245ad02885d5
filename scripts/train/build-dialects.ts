import { writeFileSync } from "node:fs";
import { findNames } from "@/lib/civic/countries/find-names";
import { PACKS } from "@/lib/civic/countries/packs";
import { countryChances, type Dialects, DIALECTS_FILE, EVERY_TEXT, wordsOf } from "@/lib/civic/places/dialects";
import { findMentions } from "@/lib/civic/places/find-mentions";
import type { Gazetteer } from "@/lib/civic/places/gazetteer";
import { loadGazetteer } from "@/lib/civic/places/load-gazetteer";
import { rankAreas } from "@/lib/civic/places/rank-areas";
import { liesInAny } from "@/lib/civic/text/phrase-table";
import { tokenize } from "@/lib/civic/text/tokenize";
import { type ComplaintRow, readComplaints } from "../corpus/complaints";
import { seededRandom } from "./random";

const FIT = { epochs: 40, rate: 0.05, penalty: 3 };
const KEPT = { fewestRows: 3, leastWeight: 0.1 };

/** A row's country is that of its marked places and its bodies, if they agree. The places are then hidden. */
function labelled(gazetteer: Gazetteer, { text, marks }: ComplaintRow) {
  const tokens = tokenize(text);
  const isMarked = (at: number) =>
    marks.some(
      ({ tag, start, end }) =>
        tag === "problem_place" && start <= (tokens[at]?.index ?? 0) && (tokens[at]?.index ?? 0) < end,
    );
  // A row with no marks is a title, whose capitals are all that tells a place.
  const places = findMentions(gazetteer, tokens).filter(({ start, isName, areas }) =>
    marks.length > 0 ? isMarked(start) : isName && areas.some(({ level }) => level !== "city"),
  );
  const bodies = findNames(tokens).filter(({ value }) => value.kind !== "corporate");
  const [country, ...others] = new Set([
    ...places.flatMap(({ areas }) => rankAreas(areas, {}).map((area) => area.country)),
    ...bodies.map(({ value }) => value.country),
  ]);
  const words = wordsOf(tokens.filter((_, at) => !liesInAny([...places, ...bodies], at)));
  return country && others.length === 0 ? [{ country, words }] : [];
}

function fit(rows: { country: string; words: string[] }[], countries: string[]): Dialects {
  const counts = new Map<string, number>();
  for (const word of rows.flatMap(({ words }) => words)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const known = [...counts].filter(([, count]) => count >= KEPT.fewestRows);
  const dialects = { countries, weights: new Map(known.map(([word]) => [word, countries.map(() => 0)])) };
  const random = seededRandom(0);
  for (let epoch = 0; epoch < FIT.epochs; epoch++) {
    const rate = FIT.rate * (1 - epoch / FIT.epochs);
    for (const { country, words } of random.shuffle(rows)) {
      const errors = [...countryChances(dialects, words)].map(([each, chance]) => Number(each === country) - chance);
      for (const word of words) {
        // Spread over the word's rows, so that a rare word is held as near to 0 as a common one.
        const decay = FIT.penalty / (counts.get(word) ?? 1);
        const stepped = dialects.weights
          .get(word)
          ?.map((weight, at) => weight + rate * ((errors[at] ?? 0) - decay * weight));
        if (stepped) dialects.weights.set(word, stepped);
      }
    }
  }
  return dialects;
}

/** Learns from the training complaints which words go with which pack's country. */
export async function writeDialects(): Promise<void> {
  const gazetteer = await loadGazetteer();
  const countries = PACKS.map(({ country }) => country);
  const rows = readComplaints()
    .flatMap((row) => (row.split === "train" ? labelled(gazetteer, row) : []))
    .filter(({ country }) => countries.includes(country));
  const lines = [...fit(rows, countries).weights]
    .filter(([word, weights]) => word === EVERY_TEXT || Math.max(...weights) - Math.min(...weights) >= KEPT.leastWeight)
    .map(([word, weights]) => [word, ...weights.map((weight) => weight.toFixed(2))].join("\t"));
  writeFileSync(DIALECTS_FILE, `${[["word", ...countries].join("\t"), ...lines.sort()].join("\n")}\n`);
}
