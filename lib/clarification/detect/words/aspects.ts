import { wordSet } from "../text/phrases";

/** Nouns that name a side of something else, and the word that joins them to it: "the symptoms of what?" */
export const ASPECTS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    of: `type types kinds varieties symptoms signs cause causes effect effects impact consequences outcome result results
      history origin origins purpose role function functions meaning significance importance benefits advantages
      disadvantages drawbacks downsides risks dangers limitations features characteristics properties components parts
      stages phases uses applications example examples cost costs price size founder founders inventor members themes
      principles criticism criticisms complications findings takeaways gist summary definition process details specs
      dimensions goal goals legacy structure`,
    for: "treatment treatments cure evidence reason reasons formula criteria options prognosis policy",
    to: "alternative alternatives answer solution exceptions",
    in: "factors figures issues problems challenges developments trends steps",
    on: "research",
    between: "link connection relationship similarities differences",
  }).flatMap(([link, nouns]) => [...wordSet(nouns)].map((noun) => [noun, link] as const)),
);

/** Words that can stand around an aspect without saying what it is an aspect of. */
export const AROUND_ASPECTS = wordSet(`main key major common typical usual different important biggest possible
  potential known early first long term side right correct exact overall general basic available involved good best
  notable describe explain list tell give show name`);
