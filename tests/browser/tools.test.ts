import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, test } from "vitest";
import { expect, expectAccessible, useSite } from "../support/browser";
import { button, lastAnswer, openCard, say } from "../support/browser-chat";
import { referenceServer } from "../support/mcp-servers";
import { tempFolder } from "../support/test-database";

const MCP_CONFIG = path.join(tempFolder(), "mcp.json");
writeFileSync(MCP_CONFIG, JSON.stringify({ mcpServers: { everything: referenceServer("everything") } }));
afterAll(() => rmSync(path.dirname(MCP_CONFIG), { recursive: true }));
const site = useSite({ env: { MCP_CONFIG } });

test("a person asks what a tool would do, says yes, answers its question across a reload, and gets the answer", async () => {
  const { api, mock } = site.app;
  // The detector then stays out of it. A tool's cards come whatever this is set to.
  await api.patch("/api/preferences", { ask: "never" });
  const page = await site.open();
  mock.enqueue({ toolCall: { name: "everything__trigger-elicitation-request", arguments: {} } });
  await say(page, "Register me with the elicitation tool, please");
  await expect(openCard(page)).toContainText("Run “trigger-elicitation-request” from everything?");

  await say(page, "what would that do?");
  await expect(lastAnswer(page)).toContainText("with exactly these arguments: {}");
  await say(page, "yes");
  await expect(openCard(page)).toContainText("A question from everything");
  await say(page, "my name is Ada Lovelace");

  await page.reload();
  await expect(openCard(page)).toContainText("Agree to the terms");
  await expectAccessible(page);
  await say(page, "sure, I agree");
  mock.enqueue("You are registered, Ada.");
  await button(openCard(page), "Send my answers so far").click();
  await expect(lastAnswer(page)).toContainText("You are registered, Ada.");
  expect(mock.requests).toHaveLength(2);
  expect(mock.requests[1].body.messages.at(-1)).toMatchObject({
    role: "tool",
    content: expect.stringMatching(/Name: .*Ada Lovelace\n- Agreed to terms: true/),
  });

  const result = lastAnswer(page).getByRole("group", { name: "Result" });
  await expect(result).toBeHidden();
  await lastAnswer(page).getByText("trigger-elicitation-request").click();
  await expect(result).toContainText("Ada Lovelace");

  await button(page, "Tools: 1 of 1 on").click();
  const saved = page.waitForResponse((response) => response.request().method() === "PATCH");
  await page.getByRole("menuitemcheckbox", { name: "everything" }).click();
  await saved;
  await page.reload();
  await expect(button(page, "Tools: 0 of 1 on")).toBeVisible();
});
