import type { Office } from "@/lib/protocol/civic";
import type { CivicDraft } from "@/lib/protocol/civic-draft";

const has = (offices: Office[], { id }: Office) => offices.some((each) => each.id === id);

/**
 * Which of `offices` the person has left out. An address or a roster turns "Your MP" into a named seat with an id of its
 * own, so in the same place a new office follows those that it replaces.
 */
export function stillUnticked(before: CivicDraft, offices: Office[], isSamePlace: boolean): string[] {
  const gone = isSamePlace ? before.offices.filter((office) => !has(offices, office)) : [];

  function standsFor(office: Office): Office[] {
    if (has(before.offices, office)) return [office];
    const sameLevel = gone.filter(({ level }) => level === office.level);
    const sameRole = sameLevel.filter(({ why }) => why === office.why);
    return sameRole.length > 0 ? sameRole : sameLevel;
  }

  return offices.flatMap((office) => {
    const earlier = standsFor(office);
    return earlier.length > 0 && earlier.every(({ id }) => before.unticked.includes(id)) ? [office.id] : [];
  });
}
