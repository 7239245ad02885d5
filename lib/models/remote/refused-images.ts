import { createHash } from "node:crypto";
import type { ModelMessage } from "../chat-model";

const TOO_LARGE = /large|big|exceed|size|dimension|pixel|\d ?MB/i;
const MOST_TRIED_ALONE = 3;

export const imagesOf = (messages: ModelMessage[]) => [...new Set(messages.flatMap(({ images = [] }) => images))];

export const digestOf = (image: string) => createHash("sha256").update(image).digest("base64");

/**
 * An error seldom says which image is at fault. These are the sets to try leaving out, in order: each of the likeliest
 * alone, then all but the newest message's, then all.
 */
export function suspectImages(messages: ModelMessage[], reason: string): string[][] {
  const all = imagesOf(messages);
  const newest = messages.at(-1)?.images ?? [];
  const likeliest = TOO_LARGE.test(reason) ? all.toSorted((a, b) => b.length - a.length) : all.toReversed();
  const alone = likeliest.slice(0, MOST_TRIED_ALONE).map((image) => [image]);
  const groups = [all.filter((image) => !newest.includes(image)), all];
  return [...alone, ...groups.filter((group) => group.length > 1)];
}

/** The model is told of each gap, so that it does not make up what the image showed. */
export function leaveOutImages(messages: ModelMessage[], isLeftOut: (image: string) => boolean): ModelMessage[] {
  return messages.map((message) => {
    const images = message.images?.filter((image) => !isLeftOut(image));
    if (images?.length === message.images?.length) return message;
    return { ...message, images, content: `${message.content}\n[An image was attached, but you cannot see it.]` };
  });
}
