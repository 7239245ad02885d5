import type { Sql } from "./database";
import { apiKeyQueries } from "./queries/api-keys";
import { appendMessages, type NewConversation, type NewMessage } from "./queries/append-messages";
import { attachmentQueries } from "./queries/attachments";
import { branchQueries } from "./queries/branches";
import { civicInteractionQueries } from "./queries/civic-interactions";
import { conversationQueries } from "./queries/conversations";
import { factQueries } from "./queries/facts";
import { listConversations, type ConversationFilter } from "./queries/list-conversations";
import { messageQueries } from "./queries/messages";
import { noteQueries } from "./queries/notes";
import { responseQueries } from "./queries/responses";
import { settingQueries } from "./queries/settings";
import { toolRunQueries } from "./queries/tool-runs";
import { workspaceQueries } from "./queries/workspaces";
import type { ConversationRow, StoredMessage } from "./rows";

/** The one user when there are no accounts. The first account takes this id, and so inherits the data. */
export const LOCAL_OWNER = "local";
/** Owns the settings that belong to the whole server. */
export const SERVER_OWNER = "server";

function queries(sql: Sql, owner: string) {
  return {
    owner,
    conversations: {
      ...conversationQueries(sql, owner),
      list: (filter: ConversationFilter) => listConversations(sql, owner, filter),
    },
    messages: {
      ...messageQueries(sql, owner),
      ...branchQueries(sql, owner),
      append: (
        conversation: ConversationRow | NewConversation,
        parent: StoredMessage | undefined,
        messages: NewMessage[],
      ) => appendMessages(sql, owner, conversation, parent, messages),
    },
    workspaces: workspaceQueries(sql, owner),
    notes: noteQueries(sql, owner),
    facts: factQueries(sql, owner),
    settings: settingQueries(sql, owner),
    attachments: attachmentQueries(sql, owner),
    toolRuns: toolRunQueries(sql, owner),
    responses: responseQueries(sql, owner),
    apiKeys: apiKeyQueries(sql, owner),
    civicInteractions: civicInteractionQueries(sql, owner),
  };
}

/** One person's data. Nothing reached through it can belong to anyone else. */
export interface Store extends ReturnType<typeof queries> {
  atomically<T>(work: (store: Store) => Promise<T>): Promise<T>;
}

export function storeFor(sql: Sql, owner: string): Store {
  return { ...queries(sql, owner), atomically: (work) => sql.transaction((tx) => work(storeFor(tx, owner))) };
}
