import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, test } from "vitest";
import { expect, expectAccessible, useSite } from "../support/browser";
import { lastAnswer, say } from "../support/browser-chat";

const results = [
  { url: "https://ferries.test/times", title: "Island ferry timetable", content: "The first boat leaves at six." },
  { url: "https://harbour.test/", content: "Tickets are sold on the quay." },
];
const searxng = createServer((_, response) => response.end(JSON.stringify({ results })));
await once(searxng.listen(0, "127.0.0.1"), "listening");
afterAll(() => void searxng.close().closeAllConnections());
const site = useSite({ env: { SEARXNG_URL: `http://127.0.0.1:${searxng.address().port}` } });

test("an answer from a web search links its citations to its sources, after a reload too", async () => {
  const { api, mock } = site.app;
  await api.patch("/api/preferences", { ask: "never" });
  const page = await site.open();
  mock.enqueue(
    { toolCall: { name: "web_search", arguments: { query: "first island ferry" } } },
    "The first ferry leaves at **six** [1], and tickets are sold on the quay [2]. In the feed it is `boats[1]`.",
  );
  await say(page, "When does the first ferry to the island leave?");
  const links = lastAnswer(page).getByRole("link");
  const shown = ["[1]", "[2]", "[1]Island ferry timetable ferries.test", "[2]harbour.test"];
  await expect(links).toHaveText(shown);

  await page.reload();
  await expect(links).toHaveText(shown);
  await expect(links.first()).toHaveAttribute("href", results[0].url);
  await expectAccessible(page);
});
