import type { Locale } from "@/lib/protocol/locale";
import type { Assumption } from "@/lib/protocol/question";
import { wordingFor } from "./locales/wording";

/** A label as it reads inside an English sentence: "the planet", but still "Manitoba". */
const midSentence = (label: string) => label.replace(/^(The|An?) (?=\p{Ll})/u, (article) => article.toLowerCase());

/** "Assuming the planet", with the other labels one tap away. With no reading, it says that the answer is general. */
export function assume(reading: string | undefined, labels: string[], locale: Locale = "en"): Assumption {
  const { say } = wordingFor(locale);
  const alternatives = labels.filter((other) => other !== reading);
  return {
    text: reading ? say("assume.reading", { reading: midSentence(reading) }) : say("assume.in_general"),
    alternatives,
    ...(locale !== "en" && { labels: alternatives.map((other) => say("assume.instead", { reading: other })) }),
  };
}
