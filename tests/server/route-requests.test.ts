import { once } from "node:events";
import { createServer } from "node:http";
import { setImmediate } from "node:timers/promises";
import { getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { download } from "@/lib/civic/lookups/download";
import { requestHub } from "@/lib/hub/request-hub";
import { createRemoteModel } from "@/lib/models/remote/create-remote-model";
import { reachedDirectly, routeRequests } from "@/lib/server/route-requests";
import { readSettings } from "@/lib/server/settings";
import { logger, never } from "../models/support";

/** It answers plain requests itself and refuses tunnels, so nothing goes any further. */
const asked = [];
const proxy = createServer(({ url, headers }, response) => {
  asked.push([url, headers["proxy-authorization"]]);
  response.end('{"data":[{"id":"far-model"}]}');
}).on("connect", ({ url, headers }, socket) => {
  asked.push([url, headers["proxy-authorization"]]);
  socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
});
await once(proxy.listen(0, "127.0.0.1"), "listening");
const address = `127.0.0.1:${proxy.address().port}`;
const CREDENTIALS = `Basic ${btoa("me:p@ss")}`;

const original = getGlobalDispatcher();
await routeRequests(readSettings({ HTTPS_PROXY: `me:p%40ss@${address}`, http_proxy: address }));
beforeEach(() => void (asked.length = 0));
afterAll(() => {
  setGlobalDispatcher(original);
  proxy.close().closeAllConnections();
});

test.each([
  ["a model call", () => createRemoteModel({ baseUrl: "https://far.invalid/v1", logger }).listModels()],
  ["a model's download", () => requestHub({ hub: { endpoint: "https://far.invalid" }, path: "model", signal: never })],
  ["a civic lookup", () => download("https://far.invalid/rosters", { timeoutMs: 5000, maxBytes: 100 })],
])("%s asks HTTPS_PROXY for a tunnel, and fails in words if it is refused", async (_, call) => {
  await expect(call()).rejects.toThrow(/reach/);
  expect(asked[0]).toEqual(["far.invalid:443", CREDENTIALS]);
});

test("a plain request goes to HTTP_PROXY with no tunnel, and one to this computer goes directly", async () => {
  expect(await createRemoteModel({ baseUrl: "http://far.invalid/v1", logger }).listModels()).toEqual(["far-model"]);
  await fetch(`http://${address}/direct`);
  expect([asked[0][0], asked.at(-1)[0]]).toEqual(["http://far.invalid/v1/models", "/direct"]);
});

test("a model's connection is still there for a turn that comes ten seconds later", async () => {
  const sockets = new Set();
  const server = createServer({ keepAliveTimeout: 0 }, ({ socket }, response) => {
    sockets.add(socket);
    response.end('{"data":[{"id":"near-model"}]}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const model = createRemoteModel({ baseUrl: `http://127.0.0.1:${server.address().port}/v1`, logger });

  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  for (let turn = 0; turn < 2; turn++) {
    await model.listModels();
    await setImmediate();
    await vi.advanceTimersByTimeAsync(10_000);
  }
  vi.useRealTimers();
  server.close().closeAllConnections();
  expect(sockets.size).toBe(1);
});

test.each([
  ["localhost", true],
  ["[::1]", true],
  ["10.2.3.4", true],
  ["[fd00::7]", true],
  ["192.0.2.1", true],
  ["192.0.2.2", false],
  ["models.example", false],
])("with ranges in NO_PROXY, %s is reached directly: %s", (hostname, expected) => {
  expect(reachedDirectly("intranet, 10.0.0.0/8,fd00::/8 192.0.2.1,192.0.2.0/99")(hostname)).toBe(expected);
});
