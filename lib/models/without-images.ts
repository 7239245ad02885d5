import type { ModelMessage } from "./chat-model";

/** The model is told of each gap, so that it does not make up what the image showed. */
export function withoutImages(messages: ModelMessage[]): { messages: ModelMessage[]; notice: string | undefined } {
  return {
    messages: messages.map(({ content, images, ...message }) => ({
      ...message,
      content: images?.length ? `${content}\n[An image was attached, but you cannot see it.]` : content,
    })),
    notice: messages.at(-1)?.images?.length ? "This model could not read the image, so it was left out." : undefined,
  };
}
