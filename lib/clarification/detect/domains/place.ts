import { anyOf, oneOf, wholly } from "../text/phrases";
import type { Detail, DomainRule } from "./domain-rule";

export const PLACE: Detail = {
  id: "place",
  kind: "missing_place",
  missing: "which place it is about",
  question: "Which country or region is this about?",
  why: "The answer differs from one place to another.",
  plain: "Where in the world is this about? A country, state or city will do.",
  fact: "place",
  givenBy: [
    anyOf(`(?:in|of|around|across|on) (?:the )?(?:whole )?(?:world|earth|planet|globe|universe|solar system)(?! cup| war| series| map), world ?wide, global(?:ly)?, internationally,
      (?:which|what|each|every|most|many|some|different|other|all|by) (?:countries|nations), (?:by|which|what|\\w+est) country, anywhere, everywhere, in general, typically, \\d{5}`),
  ],
};

/** "When did we last beat France?" names a country, but not the one that "we" stands for. */
export const WE_AS_PLACE = anyOf("(?:did|do|have|are|were|last time) we");

export const NEARBY: Detail = {
  ...PLACE,
  question: "Which city or area are you in?",
  why: "The answer depends on where you are, and I can't see your location.",
  plain: "Where are you? The name of your town is enough.",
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
const NOW = "(?: (?:right now|now|today|currently|this year|here|at the moment|in \\d{4}))?";

export const PLACE_RULES: DomainRule[] = [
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
        `(?:what (?:is|are) |where (?:is|are|can i find) |find(?: me)? |recommend(?: me)? |suggest |any )?(?:the |an? |some )?(?:best|good|cheap|nice|top|great|decent) (?:\\S+ )?${VENUE}(?: (?:for|to) \\S+(?: \\S+)?| tonight| open now)?, (?:find|recommend)(?: me)? an? ${VENUE}`,
      ),
    ],
    needs: [NEARBY],
    score: 0.55,
  },
  {
    when: [
      anyOf(`^(?:(?:what|how(?= \\S+ the)) (?:is|will|does) |check |give me |show me )?(?:the |today |tomorrow )?(?:current )?(?:weather(?: forecast)?|forecast|air quality|pollen count|uv index|traffic)(?= (?:like|be|going|look|today|tonight|tomorrow|this|next|now|right|outside|for (?:today|tomorrow|the week))|$),
        (?:will it|is it(?: going to)?) (?:be )?(?:rain|snow|sunny|windy)\\w*, (?:(?:hot|cold|warm) is it|is it (?:hot|cold|warm)|temperature) (?:outside|out|today|tomorrow),
        (?:need|bring|take) an? (?:umbrella|jacket|coat) (?:today|tomorrow|tonight), (?:when|what time) (?:is|does|will) (?:the )?(?:sunrise|sunset|sun (?:rise|set)|high tide|low tide|it get dark)`),
    ],
    needs: [{ ...NEARBY, question: "Which city or area is this for?" }],
    score: 0.7,
  },
  {
    when: [
      anyOf(`in (?:my|our|this) (?:country|state|province|county), (?:my|our|this) country`),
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
        `who (?:is|was|are) (?:the|my|our) (?:current |new |first |last )?${LEADER}${NOW}, what (?:is|are|was) (?:the|our|my) (?:current )?${NATIONAL}${NOW}`,
      ),
    ],
    needs: [PLACE],
    score: 0.65,
  },
];
