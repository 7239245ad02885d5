import { type Area, stateOf } from "../places/area";
import { fold } from "../text/fold";
import type { Topic } from "../topics";
import type { Matter, Officeholder, Title } from "./matter";

/** On these, a bare surname that was read as a company's is likelier a landlord's or a firm's than a politician's. */
const BUSINESS_TOPICS: Topic[] = [
  "housing_repairs",
  "rent",
  "consumer",
  "food_safety",
  "health_costs",
  "insurance",
  "banking",
  "telecoms",
  "work",
  "childcare",
  "noise",
];

const wordsOf = (name: string) =>
  fold(name)
    .replace(/ (?:jr|sr|ii|iii|iv)$/, "")
    .split(" ");

export const hasSurname = (name: string, surname: string): boolean => wordsOf(name).at(-1) === surname;

function liesWithin(area: Area | null, { place, takesIn }: Officeholder): boolean {
  return Boolean(area && place && ([area, area.city, stateOf(area)].includes(place) || takesIn?.(area)));
}

/** A mayor or a governor has no say outside their own place. */
export const governs = (holder: Officeholder, area: Area | null): boolean =>
  holder.scope === "national" || !area || liesWithin(area, holder) || area === holder.place?.state;

/** "Chuck" may be Charles, so two letters of a first name are enough. */
const fitsName = ({ name }: Officeholder, [first = "", ...rest]: string[]) =>
  rest.length === 0 ||
  wordsOf(name)
    .slice(0, -1)
    .some((word) => word.startsWith(first.slice(0, 2)));

/** Of those who have a surname, the one that a complaint means. Undefined if it could be several, or someone else. */
export function findOfficeholder(
  namesakes: Officeholder[],
  words: string[],
  title: Title | undefined,
  matter: Matter,
): Officeholder | undefined {
  const { location, rivals, home, target, topic } = matter;
  const named = location.value && location.value.level !== "country" ? [location.value, ...rivals] : [];
  const isBare = !title && words.length === 1;
  const isNear = (holder: Officeholder) => (named.length > 0 ? named : [home]).some((area) => liesWithin(area, holder));
  const couldBeBusiness = isBare && target.value !== "government" && BUSINESS_TOPICS.includes(topic);

  const fitting = namesakes.filter(
    (holder) =>
      fitsName(holder, words) &&
      (!title || title.titleWord === holder.titleWord) &&
      (named.length === 0 || named.some((area) => governs(holder, area))) &&
      !(isBare && holder.needsContext && !isNear(holder)) &&
      !(couldBeBusiness && (holder.needsContext || holder.isAlsoCompany)),
  );
  // The writer's own mayor or governor is meant before a national leader, and a leader before a member.
  const rank = (holder: Officeholder) => {
    const isMember = holder.scope === "national" && holder.place !== undefined;
    return (isNear(holder) ? 2 : 0) + (isMember ? 0 : 1);
  };
  const [best, ...others] = fitting.toSorted((a, b) => rank(b) - rank(a));
  return best && !others.some((other) => rank(other) === rank(best) && other.office.id !== best.office.id)
    ? best
    : undefined;
}
