import { readLines } from "./read-lines";
import { isProper, type Synset, type WordNet } from "./read-wordnet";

/** WordNet's files whose senses are easy to tell apart by a one-word label. */
const LABELS = new Map([
  [4, "activity"],
  [5, "animal"],
  [6, "object"],
  [8, "body part"],
  [13, "food"],
  [17, "natural feature"],
  [18, "person"],
  [20, "plant"],
  [21, "financial term"],
  [23, "unit"],
  [27, "substance"],
]);
/** Salmon the fish and salmon the food are one subject. */
const RELATED = [
  ["animal", "food"],
  ["plant", "food"],
  ["plant", "substance"],
  ["animal", "substance"],
  ["object", "substance"],
  ["object", "activity"],
  ["food", "substance"],
];
const UNSUITABLE = /offensive|slur|obscene|vulgar|derogatory|disparaging|slang|informal|sexual|archaic|formerly/;
const MOST_SENSES = 4;
const LONGEST_DESCRIPTION = 80;
const DOMINANT_SHARE = 0.75;

const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

function describe({ gloss }: Synset): string {
  const first = (gloss.replace(/\([^)]*\) ?/g, "").split(/[;:"]/)[0] ?? "").replace(
    /^any of (?:various|several|numerous) /,
    "",
  );
  const cut =
    first.length > LONGEST_DESCRIPTION ? first.slice(0, first.lastIndexOf(" ", LONGEST_DESCRIPTION)) + "..." : first;
  return capitalise(cut.trim().replaceAll("`", "'"));
}

function fromWordNet({ senses }: WordNet): [string, string][] {
  return [...senses].flatMap(([lemma, all]): [string, string][] => {
    if (!/^[a-z]{3,}$/.test(lemma)) return [];
    const nouns = all.filter(({ synset }) => synset.id.startsWith("n") && !isProper(lemma, synset));
    const seen = (list: typeof all) => list.reduce((sum, sense) => sum + sense.seen + 0.5, 0);
    const leads = nouns.filter(({ synset }) => synset.category === nouns[0]?.synset.category);
    if (seen(nouns) * 3 < seen(all) || seen(leads) > DOMINANT_SHARE * seen(nouns)) return [];

    const chosen = new Map<string, string>();
    for (const { synset, rank } of nouns) {
      const label = LABELS.get(synset.category);
      // A gloss that uses the word is a shade of another sense.
      const isDerived = rank > 1 && (synset.gloss.split('"')[0] ?? "").includes(lemma);
      const isTwin = RELATED.some((group) => group.includes(label ?? "") && group.some((other) => chosen.has(other)));
      if (label && !chosen.has(label) && !isDerived && !isTwin && !UNSUITABLE.test(synset.gloss))
        chosen.set(label, describe(synset));
    }
    const isTangible = ["animal", "object", "body part", "food", "plant"].some((label) => chosen.has(label));
    if (!chosen.has(LABELS.get(nouns[0]?.synset.category ?? 0) ?? "") || !isTangible || chosen.size < 2) return [];
    const cells = [...chosen]
      .slice(0, MOST_SENSES)
      .map(([label, description]) => `The ${label}=${description}=${label}`);
    return [[lemma, [lemma, "clear", ...cells].join("\t")]];
  });
}

function fromOwnList(): [string, string][] {
  return readLines("senses.txt").map((line) => {
    const [head = "", ...cells] = line.split(" | ");
    const [name = "", balance] = head.split(", ");
    return [name.toLowerCase(), [name, balance, ...cells.map((cell) => cell.replaceAll(" = ", "="))].join("\t")];
  });
}

/** WordNet gives nouns with several unrelated senses of which none dominates. Our own list adds to it and overrides it. */
export const buildSenses = (wordNet: WordNet): Map<string, string> =>
  new Map([...fromWordNet(wordNet), ...fromOwnList()]);
