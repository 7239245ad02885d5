import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { toolServerInputSchema } from "@/lib/protocol/tools";
import { createToolServers } from "@/lib/server/tool-servers";
import { parseServerConfig } from "@/lib/tools/mcp/server-config";
import { startShop } from "../support/mcp-servers";
import { openTestDatabase, silentLogger } from "../support/test-database";

const parse = (mcpServers) => parseServerConfig(JSON.stringify({ mcpServers }));

test("a config file holds commands and URLs, less those that are disabled", () => {
  const servers = { a: { command: "x", args: ["y"], env: { K: "v" } }, b: { url: "https://b.test/mcp" } };
  expect(Object.fromEntries(parse({ ...servers, c: { command: "z", disabled: true } }))).toEqual(servers);
});

test.each([
  [{ a: {} }, "mcpServers.a.command"],
  [{ a: { url: "nowhere" } }, "mcpServers.a.url"],
  [{ a: { url: "https://a.test", headers: { Key: "secret\n" } } }, "mcpServers.a.headers.Key"],
  [[], "mcpServers: must be an object"],
])("%j is refused by the field's name", (servers, field) => {
  expect(() => parse(servers)).toThrow(field);
});

test("any text is read, or refused in the setting's name", () => {
  const file = fc.oneof(
    fc.string(),
    fc.json(),
    fc.dictionary(fc.string(), fc.jsonValue()).map((mcpServers) => JSON.stringify({ mcpServers })),
  );
  fc.assert(
    fc.property(file, (text) => {
      try {
        return parseServerConfig(text) instanceof Map;
      } catch (error) {
        return error.message.startsWith("MCP_CONFIG ");
      }
    }),
  );
});

test("the page cannot name a command", () => {
  expect(toolServerInputSchema.safeParse({ url: "https://a.test", command: "x" }).error.message).toContain(
    "MCP_CONFIG",
  );
});

test("the admin adds and removes a server, whose headers are sent and never shown", async () => {
  const [shop, database] = await Promise.all([startShop(), openTestDatabase()]);
  const servers = await createToolServers(new Map([["fixed", { url: shop.url }]]), database, silentLogger);
  onTestFinished(() => servers.close().then(shop.close).then(database.close));
  await servers.describe();
  await servers.save("shop", { url: `${shop.url}?key=secret`, headers: { "X-Key": "secret" } });
  const described = await servers.describe();
  expect(described.servers[1]).toMatchObject({ name: "shop", source: "page", tools: ["order", "pizza", "hang"] });
  expect([shop.headers["x-key"], JSON.stringify(described).includes("secret")]).toEqual(["secret", false]);

  await expect(servers.remove("fixed")).rejects.toThrow("MCP_CONFIG");
  await servers.remove("shop");
  expect(servers.toolsets().map(({ id }) => id)).toEqual(["mcp:fixed"]);
});
