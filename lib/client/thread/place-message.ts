import type { Message } from "@/lib/protocol/message";

/** Makes `message` the end of the branch. The message whose place it takes becomes its sibling. */
export function placeMessage(branch: Message[], message: Message): Message[] {
  const known = branch.findLastIndex(({ id }) => id === message.id);
  const at = known >= 0 ? known : branch.findLastIndex(({ parent_id }) => parent_id === message.parent_id);
  const old = branch[at];
  if (!old) return [...branch, message];
  const siblings = known >= 0 ? old.sibling_ids : [...(old.sibling_ids ?? [old.id]), message.id];
  return [...branch.slice(0, at), { ...message, sibling_ids: message.sibling_ids ?? siblings }];
}

export function replaceMessage(branch: Message[], message: Message): Message[] {
  return branch.map((old) => (old.id === message.id ? { sibling_ids: old.sibling_ids, ...message } : old));
}

/** False when messages are missing from it, as when another device has added some. */
export const isUnbroken = (branch: Message[]) =>
  branch.every((message, index) => message.parent_id === (branch[index - 1]?.id ?? null));
