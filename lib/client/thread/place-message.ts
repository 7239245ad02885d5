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

/** Keeps the earlier pages that are on screen, if `page` goes on from one of their messages. */
export function withEarlier(branch: Message[], page: Message[]): Message[] {
  return [...branch.slice(0, branch.findLastIndex(({ id }) => id === page[0]?.parent_id) + 1), ...page];
}

/** False when messages are missing from the middle of it, as when another device has added some. */
export const isUnbroken = (branch: Message[]) =>
  branch.every((message, index) => index === 0 || message.parent_id === branch[index - 1]?.id);
