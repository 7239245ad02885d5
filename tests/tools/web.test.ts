import { once } from "node:events";
import { createServer } from "node:http";
import fc from "fast-check";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { fetchPage, PUBLIC_INTERNET } from "@/lib/tools/web/fetch-page";
import { isPublicAddress } from "@/lib/tools/web/is-public-address";
import { brave, searxng } from "@/lib/tools/web/search-engines";
import { webSearch } from "@/lib/tools/web/web-search";
import { webToolsets } from "@/lib/tools/web/web-toolsets";
import { useLoopWorld } from "../support/loop-world";

// Addresses are judged as strings. Every request here is for this file's own server.

const newPerson = useLoopWorld();
const { signal } = new AbortController();
const seen = [];
let port, results;
const server = createServer((request, response) => {
  seen.push(request.headers.host + request.url);
  const { pathname, searchParams } = new URL(request.url, "http://site.test");
  if (pathname === "/search") return response.end(JSON.stringify({ results }));
  if (pathname === "/go") return response.writeHead(302, { location: searchParams.get("to") ?? "/go" }).end();
  if (pathname === "/huge") return response.end(Buffer.alloc(17 * 2 ** 20));
  if (pathname !== "/ferry") return response.writeHead(403).end();
  response.writeHead(200, { "content-type": "text/html" });
  response.end("<title>Ferry times</title><script>track()</script><p>It leaves at six.</p>");
});
beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  ({ port } = server.address());
});
beforeEach(() => void (seen.length = 0));
afterAll(() => void server.close().closeAllConnections());

const at = (path, host = "site.test") => `http://${host}:${port}${path}`;
const toOwnServer = async () => ["127.0.0.1"];
const open = { resolve: toOwnServer, allows: (address) => address === "127.0.0.1" };
const get = (url, network = open) => fetchPage(new URL(url), network, signal);
const search = (engine) => webSearch(engine).run({ query: "ferry" }, { signal, cite: () => 1 });

test("only addresses on the public internet pass", () => {
  const refused = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.31.255.255 192.168.0.1 224.0.0.1 255.255.255.255
    :: ::1 ::ffff:10.0.0.1 ::ffff:7f00:1 64:ff9b::a00:1 2002:a00:1:: 2001::1 fd00::1 fe80::1%eth0 ff02::1 localhost`;
  expect(refused.split(/\s+/).filter(isPublicAddress)).toEqual([]);
  expect(["1.2.3.4", "172.32.0.1", "100.128.0.1", "2a00::1"].every(isPublicAddress)).toBe(true);
});

test.each(["127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]", "site.test"])(
  "%s is refused before any request",
  async (host) => {
    const network = { ...PUBLIC_INTERNET, resolve: toOwnServer };
    await expect(get(at("/ferry", host), network)).rejects.toThrow("is a private address");
    expect(seen).toEqual([]);
  },
);

test("a redirect is checked like the first address", async () => {
  const allows = vi.fn(isPublicAddress).mockReturnValueOnce(true);
  const path = `/go?to=${at("/ferry", "inner.test")}`;
  await expect(get(at(path), { ...open, allows })).rejects.toThrow("inner.test is a private address");
  expect(seen).toEqual([`site.test:${port}${path}`]);
});

test("a name is looked up once, and the request goes to that address under its name", async () => {
  const resolve = vi.fn(toOwnServer);
  await get(at("/ferry"), { ...open, resolve });
  expect([resolve.mock.calls, seen]).toEqual([[["site.test"]], [`site.test:${port}/ferry`]]);
});

test.each([
  ["/go", "redirects more than 5 times"],
  ["/go?to=data:,hello", "not a web page"],
  ["/closed", "status 403"],
  ["/huge", "larger than the limit of 16 MB"],
])("%s fails with its cause", (path, words) => expect(get(at(path))).rejects.toThrow(words));

test("there are no web tools until a search engine is set up", () => expect(webToolsets({})).toEqual([]));

test("a SearXNG that refuses JSON is explained", () =>
  expect(search(searxng(at("/closed", "127.0.0.1")))).rejects.toThrow("search.formats"));

test("Brave is sent its key, and its results are read", async () => {
  const web = { results: [{ url: "https://a.test/", title: "A", description: "About A" }] };
  const fetch = vi.spyOn(globalThis, "fetch").mockResolvedValue(Response.json({ web }));
  onTestFinished(() => fetch.mockRestore());
  expect((await search(brave("key"))).text).toContain("[1] A\nhttps://a.test/\nAbout A");
  expect(fetch.mock.calls[0][1].headers["x-subscription-token"]).toBe("key");
});

test("whatever fields a result has, it is read as text", () => {
  const hit = fc.record({ url: fc.jsonValue(), title: fc.jsonValue(), content: fc.jsonValue() }, { requiredKeys: [] });
  const isText = (each) => Object.values(each).every((value) => typeof value === "string");
  fc.assert(fc.property(fc.array(hit), (hits) => searxng("http://a.test").read({ results: hits }).every(isText)));
});

test("a model searches, reads a page after a yes, and its answer has numbered sources, as does a retry", async () => {
  results = [
    { url: "javascript:void(0)", title: "Not a page" },
    { url: "https://a.test/", title: "Boats", content: "All about boats" },
    { url: at("/ferry"), title: "Ferry" },
    { url: "https://a.test/", title: "Boats again" },
  ];
  const toolsets = webToolsets({ SEARXNG_URL: at("/", "127.0.0.1") }, open);
  const { model, send, chat, finished } = newPerson({}, undefined, { toolsets: () => toolsets, timeoutMs: 60_000 });
  const call = (name, input) => [
    { type: "tool_call", name, arguments: JSON.stringify(input) },
    { type: "finish", reason: "tool_calls" },
  ];
  model.enqueue(call("web_search", { query: "ferry & bus" }), call("read_page", { url: at("/ferry") }), "At six [2].");
  const asked = await send({ message: "When is the ferry?" });
  expect(seen).toEqual([`127.0.0.1:${port}/search?q=ferry+%26+bus&format=json`]);

  const { message } = await send({ message: "yes" });
  expect(model.requests.at(-1).messages.at(-1).content).toMatch(
    /Cite this as \[2\].*\n\nFerry times\s+It leaves at six\.\n.*wrote: yes/,
  );
  expect(message.parts.filter(({ type }) => type === "source")).toMatchObject([
    { number: 1, title: "Boats", url: "https://a.test/" },
    { number: 2, title: "Ferry", url: at("/ferry") },
  ]);

  // This time there is no search, so the page that was read has another number.
  model.enqueue(call("read_page", { url: at("/ferry") }), "At six [1].");
  const again = await finished(chat.editMessage(asked.message.parent_id, { message: "When is the next ferry?" }));
  expect(model.requests.at(-1).messages.at(-1).content).toMatch(/^Cite this as \[1\]/);
  expect(again.message.parts).toMatchObject([
    { type: "tool_call", reused: true },
    { type: "text" },
    { type: "source", number: 1, title: "Ferry times", url: at("/ferry") },
  ]);
});
