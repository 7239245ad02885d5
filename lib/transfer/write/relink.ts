import type { Action, NextAction } from "@/lib/protocol/action";
import type { Answer } from "@/lib/protocol/clarification";
import type { Question } from "@/lib/protocol/question";
import type { ImportedTable } from "@/lib/store/transfer/import-queries";
import type { ConversationItem } from "../format";
import type { NewIds } from "./new-ids";

const ACTS_ON: Record<Action["type"], ImportedTable> = {
  open_note: "notes",
  open_workspace: "workspaces",
  open_conversation: "conversations",
  rename_conversation: "conversations",
  delete_conversation: "conversations",
};

/** "Which one?" is named for the kind of thing, and its options' values are ids. */
const CHOOSES_FROM = new Map<string, ImportedTable>([
  ["note", "notes"],
  ["workspace", "workspaces"],
  ["conversation", "conversations"],
]);

async function relinkAction(action: Action | NextAction | undefined, ids: NewIds): Promise<void> {
  if (action?.id) action.id = await ids.resolve(ACTS_ON[action.type], action.id);
  if (action && "workspace_id" in action && action.workspace_id)
    action.workspace_id = await ids.resolve("workspaces", action.workspace_id);
}

async function relinkChoice(question: Question, values: string[], ids: NewIds): Promise<void> {
  const table = CHOOSES_FROM.get(question.id);
  if (!table) return;
  for (const option of question.options) option.value = await ids.resolve(table, option.value);
  question.preselected &&= await ids.resolve(table, question.preselected);
  for (const [index, value] of values.entries()) values[index] = await ids.resolve(table, value);
}

/** Changes, in place, every id in a conversation's messages to the one that it has in this store. */
export async function relink(conversation: ConversationItem, ids: NewIds): Promise<void> {
  const local = ids.within(conversation.id);
  const relinkAnswers = async (answers: Answer[]) => {
    for (const { question, values } of answers) await relinkChoice(question, values, ids);
  };
  const actionQuestions = new Set<string>();

  conversation.leaf_id &&= local(conversation.leaf_id);
  for (const message of conversation.messages) {
    const { metadata } = message;
    const { clarification, reply } = metadata;
    message.id = local(message.id);
    message.parent_id &&= local(message.parent_id);
    metadata.request_id &&= local(metadata.request_id);
    await relinkAction(metadata.action, ids);

    if (clarification) clarification.id = local(clarification.id);
    if (clarification?.mode === "action") {
      actionQuestions.add(clarification.id);
      await relinkAction(clarification.next_action, ids);
      for (const question of clarification.questions) await relinkChoice(question, [], ids);
      await relinkAnswers(clarification.settled);
    }
    if (reply) reply.clarification_id = local(reply.clarification_id);
    if (reply && actionQuestions.has(reply.clarification_id)) await relinkAnswers(reply.answers);
  }
}
