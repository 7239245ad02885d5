import type { Store } from "@/lib/store/store";
import { forgetAlways, listAlways } from "@/lib/tools/always";
import { changeChoice, editMessage, regenerate } from "./branches";
import type { ChatDeps } from "./chat-deps";
import { editCivic } from "./civic/edit-civic";
import { subjectLine } from "./civic/subject-line";
import { analyze, readLoneReply } from "./analyze";
import {
  deleteConversation,
  joinAnswer,
  restoreConversation,
  selectBranch,
  stopAnswer,
  updateConversation,
} from "./conversations";
import { giveFeedback } from "./feedback";
import { readPreferences } from "./preferences";
import { readConversation, sendConversation } from "./read-conversation";
import { send } from "./send";

/** All that one person can do in chat. */
export function createChat(deps: ChatDeps, store: Store) {
  const bound =
    <Args extends unknown[], Result>(operation: (deps: ChatDeps, store: Store, ...args: Args) => Result) =>
    (...args: Args) =>
      operation(deps, store, ...args);

  return {
    send: bound(send),
    regenerate: bound(regenerate),
    editMessage: bound(editMessage),
    changeChoice: bound(changeChoice),
    selectBranch: bound(selectBranch),
    giveFeedback: bound(giveFeedback),
    readConversation: bound(readConversation),
    sendConversation: bound(sendConversation),
    updateConversation: updateConversation.bind(null, store),
    deleteConversation: bound(deleteConversation),
    restoreConversation: restoreConversation.bind(null, store),
    stopAnswer: bound(stopAnswer),
    joinAnswer: bound(joinAnswer),
    editCivic: bound(editCivic),
    subjectLine: bound(subjectLine),
    analyze: bound(analyze),
    readReply: readLoneReply.bind(null, deps),
    listTools: async () => ({
      toolsets: deps.tools?.toolsets().map(({ id, name }) => ({ id, name })) ?? [],
      always: await listAlways(store),
    }),
    forgetAlways: forgetAlways.bind(null, store),
    preferences: () => readPreferences(store, deps.asking),
  };
}

export type Chat = ReturnType<typeof createChat>;
