import { afterAll, beforeAll, beforeEach } from "vitest";
import { startApp, type App } from "./start-app";

/** One app for a whole test file, with its mock model reset before each test. It is filled in before the first. */
export function useApp(options?: Parameters<typeof startApp>[0]): App {
  const app = {} as App;
  beforeAll(async () => void Object.assign(app, await startApp(options)));
  beforeEach(() => app.mock.reset());
  afterAll(() => app.close?.());
  return app;
}

/** The last message of the last call to the model. */
export const lastPrompt = ({ mock }: App) => String(mock.requests.at(-1)?.body.messages.at(-1)?.content);

/** Sends each message in turn in one conversation, and gives the last reply. `first` may be a whole request. */
export async function converse({ api }: Pick<App, "api">, first: string | object, ...rest: string[]) {
  let reply = await api.chat(typeof first === "string" ? { message: first } : first);
  for (const message of rest) reply = await api.chat({ conversation_id: reply.conversation_id, message });
  return reply;
}

export async function messagesOf({ api }: Pick<App, "api">, conversationId: string) {
  return (await api.get(`/api/conversations/${conversationId}`)).body.messages;
}
