import { useMutation } from "@tanstack/react-query";
import type { CivicDraft, CivicEdit } from "@/lib/protocol/civic-draft";
import { useThreadActions } from "../thread/thread-actions";

/** Each part of a result has its own, so that it shows its own wait and its own error. They are sent in turn. */
export function useCivicEdit(messageId: string) {
  const { editCivic } = useThreadActions();
  return useMutation({
    scope: { id: messageId },
    mutationFn: (edit: CivicEdit) => editCivic(messageId, edit),
    meta: { inline: true },
  });
}

export type CivicPartProps = { id: string; draft: CivicDraft };
