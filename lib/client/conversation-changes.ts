/** `source` is whoever made the change in this tab, so that it can ignore its own news. */
type Listener = (conversationId: string, source?: object) => void;

const CHANNEL = "askback:conversations";
const listeners = new Set<Listener>();
let channel: BroadcastChannel | undefined;

/** Tells this tab and the others that a conversation is no longer what they last read. */
export function publishChange(conversationId: string, source?: object) {
  for (const listener of listeners) listener(conversationId, source);
  channel?.postMessage(conversationId);
}

export function onConversationChange(listener: Listener): () => void {
  if (!channel) {
    channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<string>) => listeners.forEach((each) => each(data));
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    channel?.close();
    channel = undefined;
  };
}
