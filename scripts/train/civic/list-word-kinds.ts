import { FILES, linesOf, type Synset, type WordNet } from "../read-wordnet";

/** A kind is the nearest ancestor of a noun that has at least this many senses under it, as "disease" has. */
const KIND_SIZE = 150;

function nounKinds({ synsets }: WordNet): (noun: Synset) => string {
  const parentOf = ({ pointers }: Synset) =>
    synsets.get(pointers.find(({ symbol }) => symbol.startsWith("@"))?.id ?? "");
  const lineage = (synset: Synset | undefined): Synset[] => (synset ? [synset, ...lineage(parentOf(synset))] : []);
  const sizes = new Map<Synset, number>();
  for (const noun of [...synsets.values()].filter(({ id }) => id.startsWith("n")))
    for (const above of lineage(noun)) sizes.set(above, (sizes.get(above) ?? 0) + 1);
  return (noun) => {
    const kind = lineage(noun).find((above) => (sizes.get(above) ?? 0) >= KIND_SIZE) ?? noun;
    return kind.lemmas[0]?.replaceAll(" ", "_") ?? kind.id;
  };
}

/** A line for each kind of word: its name, then the lower-case English words whose commonest sense is of that kind. */
export function listWordKinds(wordNet: WordNet): string[] {
  const kindOfNoun = nounKinds(wordNet);
  const best = new Map<string, { kind: string; uses: number }>();
  for (const [part, name] of Object.entries(FILES)) {
    for (const line of linesOf(`index.${name}`)) {
      const [word = "", , count, ...rest] = line.trim().split(" ");
      if (!/^[a-z]{3,}$/.test(word)) continue;
      const senses = rest.slice(-Number(count)).map((offset) => wordNet.synsets.get(part + offset));
      const sense = senses.find((synset) => synset?.lemmas.includes(word));
      const uses = Number(rest.at(-Number(count) - 1));
      if (!sense || uses <= (best.get(word)?.uses ?? -1)) continue;
      const field = String(sense.category).padStart(2, "0");
      best.set(word, { kind: `${field}/${part === "n" ? kindOfNoun(sense) : name}`, uses });
    }
  }
  const kinds = new Map<string, string>();
  for (const [word, { kind }] of best) kinds.set(kind, `${kinds.get(kind) ?? kind} ${word}`);
  return [...kinds.values()].sort();
}
