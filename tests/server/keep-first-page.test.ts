import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { chooseLocale } from "@/lib/http/choose-locale";
import { keepFirstPage } from "@/lib/server/keep-first-page";

const page = ({ account, locale, nonce }) =>
  `<html lang="${locale}" data-account="${account}"><script nonce="${nonce}">é("${nonce}")</script></html>`;

/** A server whose pages come from `draw`, gzipped and in two writes as Next sends them. */
async function startSite(draw = page, status = 200) {
  let draws = 0;
  async function render({ headers }, response) {
    draws++;
    const html = draw({
      account: headers.account,
      locale: chooseLocale(new Headers(headers)),
      nonce: headers["x-nonce"],
    });
    const isZipped = headers["accept-encoding"].includes("gzip");
    const body = isZipped ? gzipSync(html) : Buffer.from(html);
    response.statusCode = status;
    response.setHeader("Content-Type", "text/html").setHeader("Cache-Control", "no-store").setHeader("X-Draw", draws);
    if (isZipped) response.setHeader("Content-Encoding", "gzip");
    response.write(body.subarray(0, 20));
    response.end(body.subarray(20));
  }
  async function accountOf(headers) {
    if (headers.has("store-down")) throw new Error("The store is down.");
    return headers.get("account") ?? undefined;
  }
  const server = createServer(keepFirstPage(render, accountOf)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());

  async function visit(headers, path = "/") {
    const nonce = randomUUID();
    const url = `http://127.0.0.1:${server.address().port}${path}`;
    const response = await fetch(url, { headers: { ...headers, "x-nonce": nonce } });
    return { nonce, html: await response.text(), headers: Object.fromEntries(response.headers) };
  }
  return { visit, draws: () => draws };
}

test.each(["gzip, br", "identity"])(
  "a later visit that accepts %s gets the page with its own nonce",
  async (encoding) => {
    const site = await startSite();
    await site.visit({ account: "ann", "accept-encoding": encoding });
    const { html, nonce, headers } = await site.visit({ account: "ann", "accept-encoding": encoding });
    expect(site.draws()).toBe(1);
    expect(html).toBe(page({ account: "ann", locale: "en", nonce }));
    expect(headers).toMatchObject({ "content-type": "text/html", "cache-control": "no-store" });
    expect(headers["content-encoding"]).toBe(encoding === "identity" ? undefined : "gzip");
    expect(headers).not.toHaveProperty("x-draw");
  },
);

test("each account and language gets its own page", async () => {
  const site = await startSite();
  const visitors = [
    ["en", { account: "ann" }],
    ["en", { account: "bob" }],
    ["de", { account: "ann", "accept-language": "de-AT" }],
    ["ja", { account: "ann", "accept-language": "de-AT", cookie: "askback-language=ja" }],
  ];
  for (const [locale, headers] of [...visitors, ...visitors]) {
    const { html, nonce } = await site.visit(headers);
    expect(html).toBe(page({ account: headers.account, locale, nonce }));
  }
  expect(site.draws()).toBe(visitors.length);
});

test.each([
  ["another path", { account: "ann" }, "/c/1"],
  ["a query", { account: "ann" }, "/?next=1"],
  ["the router's data", { account: "ann", rsc: "1" }],
  ["someone who is signed out", {}],
  ["someone whose session cannot be read", { account: "ann", "store-down": "1" }],
])("the kept page is not sent for %s", async (_, headers, path) => {
  const site = await startSite();
  await site.visit({ account: "ann" });
  await site.visit(headers, path);
  expect(site.draws()).toBe(2);
});

test.each([
  ["is an error", page, 500],
  ["lacks its account", (given) => page({ ...given, account: undefined }), 200],
  ["is cut short", (given) => page(given).slice(0, -5), 200],
  ["has a nonce in two pieces", (given) => page({ ...given, nonce: given.nonce.replace("-", '");("-') }), 200],
])("a page that %s is not kept", async (_, draw, status) => {
  const site = await startSite(draw, status);
  await site.visit({ account: "ann" });
  await site.visit({ account: "ann" });
  expect(site.draws()).toBe(2);
});
