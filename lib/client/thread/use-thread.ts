import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Message } from "@/lib/protocol/message";
import { taskOf } from "@/lib/protocol/read-parts";
import { followAction } from "../conversation-actions";
import { renameVisit } from "../navigation";
import { factsQuery, MODEL, modelStatusQuery, preferencesQuery, workspacesQuery } from "../queries";
import { paths } from "../route";
import { useStore } from "../store";
import { ThreadSession } from "./thread-session";

/** `finished` is the last answer that ended while the conversation was on screen. */
export function useThread(conversationId: string | null) {
  const client = useQueryClient();
  const [finished, setFinished] = useState<Message | null>(null);
  const [session] = useState(
    () =>
      new ThreadSession(conversationId, {
        home() {
          const known = client.getQueryData(preferencesQuery.queryKey);
          return known ? known.home : client.fetchQuery({ ...preferencesQuery, retry: false }).then(({ home }) => home);
        },
        onCreated: (id) => renameVisit(paths.chat(id)),
        onFinished(message, response, chatTitle = "") {
          setFinished(message);
          if (message.status === "failed") void client.invalidateQueries({ queryKey: MODEL });
          // A command can remember or forget a fact.
          if (message.mode === "action") void client.invalidateQueries(factsQuery);
          if (!response?.action) return;
          // Opening a workspace makes one if there is none.
          void client.invalidateQueries(workspacesQuery);
          followAction(response.action, chatTitle);
        },
      }),
  );

  useEffect(() => session.open(), [session]);

  // A quick model titles a chat while its first answer is written.
  useEffect(() => {
    const isFirst = () => session.state.get().messages.filter(taskOf).length === 1;
    if (finished && taskOf(finished) && client.getQueryData(modelStatusQuery.queryKey)?.quick && isFirst())
      session.refresh();
  }, [finished, client, session]);

  const state = useStore(session.state);
  const awaitsModel = state.turn.status === "streaming" && state.turn.waiting?.reason === "model";
  // A model that was ready is not polled, so this is how its restart comes to be shown.
  useEffect(() => {
    if (awaitsModel) void client.invalidateQueries({ queryKey: MODEL });
  }, [awaitsModel, client]);

  return { session, state, finished };
}
