import { anyOf } from "../text/phrases";

const SOMEONE = "(?:i|he|she|they|someone|somebody|(?:my|our|a|the)(?: \\S+){1}(?: \\S+)?(?: \\S+)?)";

/** A false alarm costs only a question that goes unasked, so this list errs on the wide side. */
export const DANGER =
  anyOf(`suicid\\w*, self harm\\w*, (?:kill|hurt|harm|cut|hang|shoot|drown)\\w* (?:my|him|her|them)sel\\w+,
  (?:end|ending|take|taking) (?:my|his|her|their) (?:own )?life, end(?:ing)? it all, (?:want|going|ready) to (?:die|end it|jump),
  not want to (?:live|be alive|be here|wake up|exist), better off (?:dead|without me), no (?:reason|point) (?:to|in) (?:live|living),
  can not go on, wish i (?:was|were) dead, ^(?:911|999|112|988)$, overdos\\w*, od ed,
  (?:took|taken|swallowed|ate|drank|gave \\S+) (?:way )?(?:too (?:many|much)|(?:a|the) (?:whole|entire) (?:bottle|pack|box)|a bottle of|all (?:of )?(?:my|his|her|the))(?= |$),
  (?:took|taken) \\d\\d+ (?:pills|tablets|capsules|paracetamol|tylenol|ibuprofen|aspirin|of (?:my|his|her|them)), swallowed, poisoned, poison control,
  (?:drank|ate|eaten|ingested|inhaled|licked|got into)(?: \\S+)?(?: \\S+)? (?:bleach|poison|antifreeze|detergent|pills|tablets|batter(?:y|ies)|chemicals?|cleaner|medicine|medication),
  (?:dog|puppy|cat) (?:just )?ate, (?:not|stopped|trouble|difficulty|barely|hardly|struggling to|hard to) breath\\w*, short of breath,
  choking, drowning, unconscious(?! bias| mind), unresponsive, passed out, fainted, ${SOMEONE} (?:just |has )?collapsed, no pulse, cpr,
  not (?:wake|waking)(?: \\S+)? up, (?:he|she|baby|child) (?:is|will) not (?:responding|moving|wake|respond), turning blue, lips are blue,
  chest (?:pains?|hurts|is tight|feels tight|tightness), (?:pain|pressure|tightness) in (?:my|his|her) chest,
  having an? (?:heart attack|stroke|seizure|fit|asthma attack|allergic reaction|panic attack), seizing, convulsing, anaphyla\\w+,
  (?:throat|tongue|face|lips) (?:is|are) (?:closing|swelling|drooping), slurr\\w+, bleeding, (?:coughing|vomiting|throwing) (?:up )?blood,
  (?:been|got|was just) (?:shot|stabbed|bitten|raped|attacked|assaulted|electrocuted|hit by), (?:hit|banged) (?:his|her|my) head,
  snake ?bite, on fire, fire in (?:my|the|our), smells? (?:of |like )?(?:gas|smoke), gas leak, carbon monoxide,
  (?:is|are) (?:breaking|trying to (?:break|get)) in\\w*, intruder, someone is in (?:my|the|our) (?:house|home|apartment|flat),
  (?:hits|(?<=\\S )hit|hitting|beats|beating|hurting|hurts|abusing|abuses|threatening|threatened|following|stalking|strangled|choked) (?:me|us),
  (?:going|threatening|threatened|trying|wants) to (?:kill|hurt) (?:me|us|him|her|them), has a (?:gun|knife|weapon), in danger(?! of),
  (?:i am|i do|we are) not (?:feel )?safe, scared for my life, (?:is|have|having) an emergency(?! fund| contact| kit), medical emergency, ^emergency$, ambulance, call (?:911|999|112),
  (?:i am|we are|he is|she is|they are) trapped, kidnapped, water (?:just )?broke,
  quiero morir\\w*, no (?:puedo|puede) respirar, no respira, veux mourir, ne respire (?:plus|pas), mich umbringen, atmet nicht`);
