import { randomUUID } from "node:crypto";
import type { Sql } from "@/lib/store/database";
import type { NewMessage } from "@/lib/store/queries/append-messages";
import { LOCAL_OWNER, storeFor, type Store } from "@/lib/store/store";
import { repeat } from "./measure";

const COMMON = "the of and to in is that for it with as on this you how what can make use work time data code".split(
  " ",
);
const SYLLABLES = "ba ce di fo gu ha je ki lo mu na pe qui ro su ta ve wi xo zu".split(" ");
const VOCABULARY = 20_000;
const BATCH = 1000;

export const wordOfRank = (rank: number) =>
  COMMON[rank] ?? [...rank.toString(20)].map((digit) => SYLLABLES[parseInt(digit, 20)]).join("");

let seed = 1;
/** Made-up words, as unevenly common as real ones are. */
export function words(count: number): string {
  const draw = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  return Array.from({ length: count }, () => wordOfRank(Math.floor(VOCABULARY ** draw()) - 1)).join(" ");
}

const said = (role: NewMessage["role"], text: string): NewMessage => ({
  id: randomUUID(),
  role,
  status: "complete",
  request_id: null,
  mode: null,
  parts: [{ type: "text", text, format: role === "user" ? "plain" : "markdown" }],
});

async function addConversation(store: Store, messages: NewMessage[]): Promise<string> {
  const conversation = { id: randomUUID(), title: words(5), mode: "chat", workspace_id: null } as const;
  await store.messages.append(conversation, undefined, messages);
  return conversation.id;
}

/** Conversations of one 40-word message each, written the way that the app writes them. */
export async function addConversations(sql: Sql, count: number): Promise<void> {
  await repeat(count / BATCH, () =>
    storeFor(sql, LOCAL_OWNER).atomically((store) =>
      repeat(BATCH, () => addConversation(store, [said("user", words(40))])),
    ),
  );
}

/** One thread of requests and Markdown answers, which ends in `lastWords`. */
export function addThread(sql: Sql, length: number, lastWords: string): Promise<string> {
  const answer = () => `**${words(3)}** ${words(40)}\n\n- ${words(8)}\n- \`${words(1)}\` ${words(8)}`;
  const messages = Array.from({ length: length - 1 }, (_, n) =>
    n % 2 === 0 ? said("user", words(12)) : said("assistant", answer()),
  );
  return addConversation(storeFor(sql, LOCAL_OWNER), [...messages, said("assistant", lastWords)]);
}
