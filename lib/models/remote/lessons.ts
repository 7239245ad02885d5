import { LRUCache } from "lru-cache";
import type { Feature } from "./refused-feature";

/** A server can be upgraded or started with other flags, so nothing that it refused is held against it for longer. */
export const LESSON_MS = 10 * 60_000;
const MOST_IMAGES = 200;

interface Lesson<T> {
  value: T;
  until: number;
}

const lesson = <T>(value: T): Lesson<T> => ({ value, until: Date.now() + LESSON_MS });
const holds = ({ until }: Lesson<unknown>) => until > Date.now();

/** What earlier calls have shown about one model. */
export class Lessons {
  private readonly refusals = new Map<Feature, Lesson<string>>();
  private statedContext: Lesson<number> | undefined;
  private images: LRUCache<string, Lesson<string>> | undefined;

  refuse(feature: Feature, reason: string): void {
    this.refusals.set(feature, lesson(reason));
  }

  /** What is left out for now, with the server's own reason. */
  refused(): { feature: Feature; reason: string; until: number }[] {
    return [...this.refusals]
      .filter(([, each]) => holds(each))
      .map(([feature, { value, until }]) => ({ feature, reason: value, until }));
  }

  /** The size of the context, as an error gave it. */
  get context(): number | undefined {
    return this.statedContext && holds(this.statedContext) ? this.statedContext.value : undefined;
  }

  learnContext(tokens: number | undefined): void {
    if (tokens) this.statedContext = lesson(tokens);
  }

  refuseImage(digest: string, reason: string): void {
    (this.images ??= new LRUCache({ max: MOST_IMAGES })).set(digest, lesson(reason));
  }

  /** Why the server refused this image, if it did. The digest is worked out only once some image has been refused. */
  imageRefusal(digest: () => string): string | undefined {
    const found = this.images?.get(digest());
    return found && holds(found) ? found.value : undefined;
  }
}
