import type { Conversation } from "@/lib/protocol/conversation";
import type { ApiClient } from "./api-client";

/** All of a person's data as the API shows it, with each conversation's current branch. */
export async function readEverything(api: ApiClient) {
  const get = async (path: string) => (await api.get(`/api/${path}`)).body;
  const each = <T>(things: { id: string }[], read: (id: string) => Promise<T>) =>
    Promise.all(things.map(({ id }) => read(id)));

  const conversations: Conversation[] = await each((await get("conversations")).conversations, (id) =>
    get(`conversations/${id}`),
  );
  const attachments = conversations.flatMap(({ messages }) =>
    messages.flatMap(({ metadata }) => metadata.attachments ?? []),
  );
  const { workspaces } = await get("workspaces");
  return {
    conversations,
    workspaces,
    files: await each(attachments, async (id) => (await api.get(`/api/attachments/${id}`)).text),
    notes: await each(workspaces, (id) => get(`workspaces/${id}/notes`)),
    facts: await get("facts"),
    preferences: await get("preferences"),
    found: (await get("conversations?q=creme")).conversations.map(({ title }: Conversation) => title),
  };
}
