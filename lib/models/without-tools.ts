import type { ModelMessage } from "./chat-model";

/** For a model with no tool role: each call and its result become quoted text in the request that led to it. */
export function withoutTools(messages: ModelMessage[]): ModelMessage[] {
  const plain: ModelMessage[] = [];
  let calls: ModelMessage["calls"];
  for (const message of messages) {
    if (message.calls) calls = message.calls;
    else if (message.role !== "tool") plain.push(message);
    else {
      const call = calls?.find(({ id }) => id === message.callId);
      const request = plain.pop() ?? { role: "user", content: "" };
      const quoted = `[Result of the tool ${call?.name}, called with ${call?.arguments}]\n${message.content}\n[End of the result]`;
      plain.push({ ...request, content: `${request.content}\n\n${quoted}` });
    }
  }
  return plain;
}
