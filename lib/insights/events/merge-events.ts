import type { Event } from "./to-event";

/** A card can be explained without end. Later replies that leave it open are not kept. */
const MAX_OPEN_REPLIES = 100;

/** Within one millisecond, a server's own order decides. Its longer ids are its later ones. */
const inOrder = (a: Event, b: Event) => a.at - b.at || a.id.length - b.id.length || (a.id < b.id ? -1 : 1);

/**
 * A request's history, the same in whatever order or however often its events arrive. Of what a person can repeat at
 * will, such as a rating, only the last is kept.
 */
export function mergeEvents(stored: Event[], fresh: Event[]): Event[] {
  const kept = new Map<string, Event>();
  const open = new Set<string>();
  for (const event of [...stored, ...fresh].sort(inOrder)) {
    if (event.type === "reply" && event.outcome === null && open.add(event.id).size > MAX_OPEN_REPLIES) continue;
    kept.set("kind" in event && event.type !== "request" ? event.id : event.type, event);
  }
  return [...kept.values()].sort(inOrder);
}
