import { anyOf, oneOf, wholly } from "../text/phrases";
import type { Detail, DomainRule } from "./domain-rule";

export const PLACE: Detail = {
  id: "place",
  kind: "missing_place",
  missing: "which place it is about",
  question: "Which country or region is this about?",
  why: "The answer differs from one place to another.",
  plain: "Which country, state or city do you have in mind?",
  fact: "place",
  givenBy: [
    anyOf(`(?:in|of|around|across|on) (?:the )?(?:whole )?(?:world|earth|planet|globe|universe|solar system)(?! cup| war| series| map), world ?wide, global(?:ly)?, internationally,
      (?:which|what|each|every|most|many|some|different|other|all|by) (?:countries|nations), (?:by|which|what|\\w+est) country, anywhere, everywhere, in general, typically, \\d{5}`),
  ],
};

/** "When did we last beat France?" names a country, but not the one that "we" stands for. */
export const WE_AS_PLACE = anyOf("(?:did|do|have|are|were|last time) we");

/** The "we" of these is everyone, so no place is missing. */
export const HUMANKIND =
  anyOf(`(?:on|to) (?:the moon|mars), ice ages?, mass extinctions?, as a species, humans?, mankind, evolved?, planets?, chimps, chimpanzees, apes, neanderthals,
  we (?:first )?(?:discover|invent|domesticate|learn|realize|realise|figure out|find out|know),
  (?:bones|teeth|ribs|senses|muscles|organs|chromosomes|cells|genes|fingers|toes) do we`);

/** Matches from a nationality that names outsiders, and so is not where the question is set: "the Danish embassy". */
export const OUTSIDERS = new RegExp(
  `^\\S+ (?:american )?${oneOf(`ambassador, embassy, consulate, settlers?, colonists, immigrants?, migrants, refugees, explorers, missionaries, traders,
  rule, occupation, invasion, community, minority, (?:first )?(?:come|came|arrived?|settled?|land|landed)(?= here$| first$|$)`)}(?![^ ])`,
);

export const NEARBY: Detail = {
  ...PLACE,
  question: "Which city or area are you in?",
  why: "The answer depends on where you are, and I can't see your location.",
  plain: "What is the name of your town?",
  givenByName: true,
};

const VENUE =
  oneOf(`restaurants?, cafes?, coffee(?: shops?)?, bars?, pubs?, hotels?, pizza(?: places?)?, sushi, gyms?, dentists?, doctors?, hospitals?, pharmac(?:y|ies),
  plumbers?, electricians?, mechanics?, lawyers?, vets?, parks?, beach(?:es)?, hikes?, hiking trails?, museums?, schools?, neighbou?rhoods?, (?:gas|petrol|train) stations?,
  atms?, banks?, airports?, supermarkets?, grocery stores?, post offices?, librar(?:y|ies), places? to (?:eat|stay|park), internet providers?`);
const MOVING_HOLIDAY =
  oneOf(`(?:mother|father|teacher|children|grandparent|family|labou?r|independence|election|memorial|flag|national|republic|constitution|arbor|tax|budget)s? day,
  thanksgiving, (?:bank|public|school|national|summer) holidays?, (?:spring|summer|winter|fall) (?:break|vacation), half term, (?:next |general |local )+elections?, tax (?:season|year), daylight savings?(?: time)?`);
const LEADER =
  oneOf(`president, vice president, prime minister, pm, premier, governor, mayor, chancellor, king, queen, head of (?:state|government), chief (?:justice|minister),
  attorney general, (?:\\S+ )?minister(?: (?:of|for) \\S+)?, senators?, mp, representative, congress(?:wo)?man, speaker, leader of the opposition`);
const NATIONAL =
  oneOf(`capital(?: city)?, population, (?:official |main )language, (?:local )?currency, national (?:anthem|animal|bird|flower|dish|sport|debt), state (?:bird|flower|capital),
  (?:unemployment|inflation|crime|poverty|literacy|birth|interest|mortgage) rates?, gdp, cost of living, (?:average|median) (?:salary|income|wage|rent|house price|home price), (?:gas|petrol|electricity|house) prices?,
  time ?zone, area code, (?:zip|post(?:al)?) ?code, (?:emergency|police) (?:phone )?number, (?:mains )?voltage, (?:largest|biggest) city`);
/** What "we" did in private, in this chat, or perhaps as a species. The classifier weighs these. */
const NOT_AS_A_NATION =
  anyOf(`i, me, my, you, your, should, could, would, wrong, supposed, space, we (?:first )?(?:start|begin|stop) \\w+ing, we (?:come from|learn|learned|find|found|get here),
  we (?:last |just |ever )?(?:talk|talked|discuss|discussed|say|said|speak|spoke|chat|meet|met|decide|agree|leave off|cover|do|eat|order|forget|miss)`);
const NOW = "(?: (?:right now|now|today|currently|this year|here|at the moment|in \\d{4}))?";

export const PLACE_RULES: DomainRule[] = [
  {
    when: [
      anyOf(
        "^(?:when|where|who|which|what|how many) (?:\\S+ ){0,3}(?:did|were|have) we, ^when (?:is|was) the (?:last|first) time we",
      ),
    ],
    unless: NOT_AS_A_NATION,
    needs: [{ ...PLACE, question: 'Which country or region do you mean by "we"?', givenByTopic: true }],
    score: 0.55,
  },
  {
    when: [
      anyOf(
        `near (?:me|here|us), near ?by, close (?:to me|by), around here, in my (?:area|city|town|neighbou?rhood|region), in town, (?:nearest|closest|local) (?:\\S+ )?${VENUE}`,
      ),
    ],
    needs: [{ ...NEARBY, givenByName: false }],
    score: 0.75,
  },
  {
    when: [
      wholly(
        `(?:what (?:is|are) |where (?:is|are|can i find) |find(?: me)? |recommend(?: me)? |suggest |any )?(?:the |an? |some )?(?:best|good|cheap|nice|top|great|decent) (?:\\S+ )?${VENUE}(?: (?:for|to) \\S+(?: \\S+)?| tonight| open now)?, (?:find|recommend)(?: me)? an? ${VENUE},
        how far (?:away )?is the ${VENUE}, (?:what are some |fun )?things to do (?:today|tonight|tomorrow|this weekend)`,
      ),
    ],
    needs: [NEARBY],
    score: 0.55,
  },
  {
    when: [
      anyOf(`^(?:(?:what|how(?= \\S+ the)) (?:is|will|does) |check |give me |show me )?(?:the |today |tomorrow )?(?:current )?(?:weather(?: forecast)?|forecast|air quality|pollen count|uv index|traffic)(?= (?:like|be|going|look|today|tonight|tomorrow|this|next|now|right|outside|for (?:today|tomorrow|the week))|$),
        (?:will it|is it(?: going to)?) (?:be )?(?:rain|snow|sunny|windy)\\w*, (?:(?:hot|cold|warm) is it|is it (?:hot|cold|warm)|temperature) (?:outside|out|today|tomorrow),
        (?:need|bring|take) an? (?:umbrella|jacket|coat) (?:today|tomorrow|tonight), ^do i need an? (?:umbrella|jacket|coat)$, (?:when|what time) (?:is|does|will) (?:the )?(?:sunrise|sunset|sun (?:rise|set)|high tide|low tide|it get dark)`),
    ],
    needs: [{ ...NEARBY, question: "Which city or area is this for?" }],
    score: 0.7,
  },
  {
    when: [
      anyOf(
        `in (?:my|our|this) (?:country|state|province|county), (?:my|our|this) country, (?:\\w+est|most) .* in the (?:country|state|nation|province)$`,
      ),
      anyOf("^(?:what|who|when|how|which|is|are|can|do|does)"),
    ],
    needs: [PLACE],
    score: 0.65,
  },
  {
    when: [
      wholly(`(?:when|what (?:day|date)) (?:is|are|does|do) (?:the )?(?:next )?${MOVING_HOLIDAY}(?: (?:start|end|begin|fall on|celebrated))?${NOW},
        when do (?:the )?clocks (?:change|go back|go forward)${NOW}, when (?:does|do) (?:the )?schools? (?:year )?(?:start|end|finish|go back)${NOW},
        is (?:today|tomorrow|\\w+day) a (?:public |bank )?holiday`),
    ],
    needs: [{ ...PLACE, why: "The date differs from one place to another." }],
    score: 0.65,
  },
  {
    when: [
      wholly(
        `who (?:is|was|are) (?:the|my|our) (?:current |new |first |last )?${LEADER}${NOW}, what (?:is|are|was) (?:the|our|my) (?:current )?${NATIONAL}${NOW},
        how much (?:should|do) (?:i|you) tip, what is a (?:good|decent|living) (?:salary|wage|income), is the (?:tap )?water safe(?: to drink)?(?: here)?`,
      ),
    ],
    needs: [PLACE],
    score: 0.65,
  },
];
