import { anyOf, oneOf, wholly } from "../text/phrases";
import type { DomainRule } from "./domain-rule";
import {
  BEHAVIOUR,
  BIRTH_DATE,
  CHOICES,
  DESTINATION,
  DEVICE,
  DISH,
  FAULT,
  ITEM,
  MEASURE,
  NEEDS,
  OCCASION,
  ORIGIN,
  PROBLEM,
  PURPOSE,
  RECIPIENT,
  TARGET_LANGUAGE,
  TASK,
  TIME_ZONE,
  VEHICLE,
  WHEN,
} from "./everyday-details";

const YOU = oneOf("should i, do i, can i, to, will i, would i");
const WRITING = oneOf(
  "e ?mail, letter, message, text, reply, response, report, essay, speech, proposal, review, complaint, memo, cover letter, presentation, summary",
);
const BROKEN = oneOf(
  "(?:is |does |will |still )*not (?:work|working|start|load|open|turn on), (?:is )?broken, broke, stopped working, keeps (?:crashing|failing)",
);

const GADGET = oneOf("phone, laptop, computer, pc, tablet, printer, tv, car, app, program, website, site, machine");
const VAGUE_FAULT = oneOf(`(?:is |does )?not work(?:ing)?, is broken, has (?:a problem|an issue),
  (?:is |keeps )?(?:acting (?:up|weird|strange|funny)|playing up|being weird|making an? (?:\\S+ )?(?:noise|sound))`);

export const EVERYDAY_RULES: DomainRule[] = [
  { when: [wholly(`what ${YOU} (?:wear|bring)(?: tonight| tomorrow)?`)], needs: [OCCASION], score: 0.55 },
  { when: [wholly(`(?:what|which) (?:gift|present) ${YOU} (?:get|buy|give|bring)`)], needs: [RECIPIENT], score: 0.55 },
  {
    when: [
      wholly(
        `(?:what|which) (?:laptop|computer|phone|tablet|car|camera|bike|tv|monitor|printer|mattress) ${YOU} (?:buy|get)`,
      ),
    ],
    needs: [NEEDS],
    score: 0.5,
  },
  {
    when: [
      wholly(
        "what is my (?:zodiac|star|sun) sign, what is my horoscope(?: today)?, how (?:long|many \\S+) (?:until|till|to) my birthday",
      ),
    ],
    needs: [BIRTH_DATE],
    score: 0.6,
  },
  {
    when: [wholly("write(?: me)? (?:an?|some|the) (?:script|function|program|query|code|regex)")],
    needs: [BEHAVIOUR],
    score: 0.65,
  },
  {
    when: [
      wholly(`how (?:long|much|far) (?:is|does|will|would) (?:the|a|my) (?:flight|drive|trip|journey|train ride|plane ticket)(?: take| cost| be)?, (?:book|find)(?: me)? a (?:cheap )?(?:flight|hotel|train)(?: for \\S+| tomorrow)?,
        plan (?:my|our) (?:trip|vacation|holiday|itinerary), what ${YOU} pack(?: for (?:my|the|our) (?:trip|vacation|holiday))?, (?:when|what) is the best time (?:of year )?to (?:visit|go|travel),
        .* (?:get|go|drive|fly) there(?: from the \\S+)?, (?:give me |get )?directions, where should (?:i|we) stay, how do i get to the (?:station|airport|hotel|venue|office)`),
    ],
    needs: [DESTINATION],
    score: 0.65,
  },
  {
    when: [
      anyOf(
        `^how (?:long|much) is (?:the|a) (?:flight|drive|train|ticket) to, ^how far (?:away )?is it to, ^(?:book|find)(?: me)? a (?:cheap )?flight to \\S+(?: \\S+)?$, ^how long (?:does|will|would) it take to (?:get|fly|drive) to`,
      ),
    ],
    unless: anyOf("moon, mars, sun, space, know, sleep, level, \\w+ing"),
    needs: [ORIGIN],
    score: 0.55,
  },
  {
    when: [
      wholly(`(?:for )?(?:how long|(?:at )?what temp(?:erature)?) ${YOU} (?:cook|bake|roast|boil|grill|fry|microwave|set the oven|preheat the oven)(?: (?:for|at|to))?,
        what temp(?:erature)? should the oven be(?: at| on)?, how (?:much|many) \\S+ ${YOU} (?:add|put in), what are the ingredients`),
    ],
    needs: [DISH],
    score: 0.6,
  },
  {
    when: [
      wholly(
        `(?:what|which) (?:size|model|brand|colou?r|version|kind|type) (?:${YOU} (?:buy|get|order|need|choose|pick|use|wear)|am i|is best), how much ${YOU} (?:buy|order|charge|offer|pay|need)`,
      ),
    ],
    needs: [ITEM],
    score: 0.65,
  },
  {
    when: [
      wholly(`how (?:do i|can i|to) (?:reset|change|recover|cancel|delete|update|install|uninstall|upgrade|renew) (?:my|the) (?:password|subscription|account|drivers?|firmware|settings|software|app|membership|order|plan|package),
        how (?:do i|can i|to) (?:log ?in|sign in|log out|unsubscribe|install|uninstall|update|(?:do a )?factory reset|get a refund), i can not (?:log ?in|sign in|connect),
        how (?:do i|can i|to) (?:take a screen ?shot|record (?:my|the) screen|clear (?:my |the )?(?:cache|cookies|history)|export (?:to|as) (?:an? )?\\S+|(?:turn (?:on|off)|enable|disable) (?:dark mode|notifications|autocorrect|bluetooth))`),
    ],
    needs: [DEVICE],
    score: 0.55,
  },
  {
    when: [
      anyOf("^(?:what|which|how much) (?:\\S+ ){0,3}(?:oil|tires?|tyres?|battery|fuel|coolant|wipers?|bulbs?)"),
      anyOf("my (?:car|truck|vehicle)"),
    ],
    unless: anyOf("do if, dead, happens, change, check"),
    needs: [VEHICLE],
    score: 0.5,
  },
  {
    when: [
      wholly(
        `which \\S+ is (?:better|cheaper|faster), (?:which|what) is (?:better|best|cheaper|faster|healthier|safer|easier), which ${YOU} (?:choose|pick|buy|get|use|take), (?:what|which) is the best one(?: for me)?, help me (?:choose|decide|pick), compare the two, should i or not`,
      ),
    ],
    needs: [CHOICES],
    score: 0.7,
  },
  {
    when: [
      wholly(
        `(?:help me )?(?:write|draft|compose|send)(?: me)? (?:an?|the|my) ${WRITING}(?: (?:to|for) (?:my|the|a) \\S+)?, (?:make|create|write|draft)(?: me)? (?:an?|the) (?:list|schedule|plan|table|chart|outline|intro|introduction|conclusion|caption), what should i (?:say|reply|write back|tell (?:my|the) \\S+)`,
      ),
    ],
    needs: [PURPOSE],
    score: 0.5,
  },
  {
    when: [
      wholly(
        `(?:(?:it|this|something|everything|the thing) )?${BROKEN}(?: anymore| again| help)?, nothing (?:works|happens|is working), i have (?:a problem|an issue), something (?:is|went) wrong`,
      ),
    ],
    needs: [PROBLEM],
    score: 0.8,
  },
  {
    when: [
      wholly(
        `(?:(?:my|the|our) )?${GADGET} (?:${VAGUE_FAULT})(?: again| help| what (?:do|should) i do)?, (?:the|my) (?:app|program|site|website|page|file|game|link) (?:will|does) not (?:open|load|start)`,
      ),
    ],
    needs: [FAULT],
    score: 0.55,
  },
  {
    when: [
      wholly(
        `(?:i need|can i (?:get|have)|give me) (?:some |your )?advice, (?:i need )?help(?: me)? with my (?:homework|project|assignment|task|work|presentation), (?:where|how) (?:do|should) i (?:start|begin), how (?:do i|to) get started, what (?:do|should) i do (?:next|now), i am stuck, what are the (?:steps|requirements|rules)`,
      ),
    ],
    needs: [TASK],
    score: 0.6,
  },
  {
    when: [anyOf("^(?:translate|how do (?:you|i) say) (?!this$|it$|that$|my |the following)\\S+")],
    needs: [TARGET_LANGUAGE],
    score: 0.55,
  },
  {
    when: [
      wholly(
        "(?:what(?: time)? is|convert) (?:\\d\\S*(?: [ap]m)?|noon|midnight)(?: \\S+)? (?:in |to )?my time(?: ?zone)?, convert \\d\\S*(?: ?[ap]m) to (?:utc|gmt|[ecmp][sd]?t|cet), what is the time difference, what time is it in my time ?zone",
      ),
    ],
    needs: [TIME_ZONE],
    score: 0.6,
  },
  {
    when: [
      wholly(
        "(?:set|add|create|schedule|book|make)(?: up)?(?: me)? an? (?:reminder|alarm|meeting|appointment|reservation|call|event|booking|table), remind me",
      ),
    ],
    needs: [WHEN],
    score: 0.55,
  },
  {
    when: [
      wholly(
        "is \\d\\S* (?:too |an? )?(?:high|low|much|normal|good|bad|ok|okay|enough|lot|expensive|good (?:score|price))",
      ),
    ],
    needs: [MEASURE],
    score: 0.65,
  },
];
