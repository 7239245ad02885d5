import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Browser } from "@playwright/test";
import { FIRST_TOKEN } from "./contender";
import { pageTimes } from "./page-times";

const PAGE = `<!doctype html><textarea></textarea><p></p><script>
  addEventListener("keydown", async (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    event.target.value = "";
    document.querySelector("p").textContent = await (await fetch("/answer", { method: "POST" })).text();
  });
</script>`;

/** The browser's own share of the times: a page with nothing but a field, whose server answers at once. */
export async function barePageTimes(browser: Browser) {
  const server = createServer(({ url }, response) =>
    response.setHeader("content-type", "text/html").end(url === "/answer" ? FIRST_TOKEN : PAGE),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    return await pageTimes(browser, { composer: "textarea", answers: "p" }, { url, prepare: () => Promise.resolve() });
  } finally {
    server.close();
  }
}
