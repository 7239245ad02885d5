import { test } from "vitest";
import { PASSWORD } from "../support/accounts";
import { expect, expectAccessible, useSite } from "../support/browser";
import { button, composer, openSettings, say, sidebar, whenReady } from "../support/browser-chat";

const site = useSite({ env: { AUTH: "accounts" } });

async function enter(page, action, name, password = PASSWORD) {
  // The form is drawn by the server, and takes a submission only once its scripts have run.
  await page.waitForLoadState("networkidle");
  if (action === "Create account") await page.getByLabel("Name").fill(name);
  await page.getByLabel("Email").fill(`${name}@example.test`);
  await page.getByLabel("Password").fill(password);
  await button(page, action).click();
}

test("the admin and a member sign up, keep apart, and manage their accounts", async () => {
  const admin = await site.open();
  await expect(admin.getByText("The first account is the admin")).toBeVisible();
  await expectAccessible(admin);
  await enter(admin, "Create account", "admin");
  await say(admin, "What is the capital of France?");

  const people = await openSettings(admin, "People");
  await expect(people.getByRole("switch", { name: "Open sign-up" })).not.toBeChecked();
  await button(people, "Invite someone").click();
  await admin.getByLabel("Name", { exact: true }).fill("Member");
  await button(admin, "Make a link").click();
  const link = await people.locator("code").innerText();
  const member = await site.open(link, { viewport: { width: 1100, height: 800 }, colorScheme: "dark" });
  await enter(member, "Create account", "member");
  await say(member, "Explain how tides work");
  await member.waitForURL("/c/*");
  const chat = member.url();
  await expect(sidebar(member)).not.toContainText("France");

  await composer(member).fill("A private draft");
  const settings = await openSettings(member, "Account");
  await expect(settings.getByRole("tab", { name: "People" })).toHaveCount(0);
  await button(settings, "New key").click();
  await member.getByLabel("Name", { exact: true }).fill("Script");
  await button(member, "Create").click();
  await expect(settings.getByText(/^askback_/)).toBeVisible();
  await expectAccessible(member);
  await button(settings, "Sign out").click();
  await member.waitForURL("/sign-in");
  expect(await member.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain("A private draft");

  await admin.reload();
  await openSettings(admin, "People");
  await button(people, "Reset password of member").click();
  await admin.getByLabel("New password", { exact: true }).fill("set by the admin");
  await button(admin, "Set password").click();
  await expect(admin.getByText("Give them the new password")).toBeVisible();

  await member.goto(link);
  await expect(member.getByText("That invitation has been used")).toBeVisible();
  await member.goto(chat);
  await expect(member).toHaveURL(/sign-in\?next=/);
  await expect(button(member, "Create an account")).toHaveCount(0);
  await enter(member, "Sign in", "member");
  await expect(member.getByRole("alert").filter({ hasText: "do not match" })).toBeVisible();
  await enter(member, "Sign in", "member", "set by the admin");
  await member.waitForURL(chat);

  await whenReady(member);
  await composer(member).fill("Typed before the end");
  const data = await openSettings(member, "Your data");
  await button(people, "Disable member").click();
  await button(admin, "Disable").click();
  await button(people, "Enable member").click();
  await data.getByRole("link", { name: "Export everything" }).click();
  await expect(member.getByText("Your sign-in has ended")).toBeVisible();
  await enter(member, "Sign in", "member", "set by the admin");
  await expect(composer(member)).toHaveValue("Typed before the end");

  await button(await openSettings(member, "Account"), "Delete account").click();
  await button(member, "Delete everything").click();
  await member.waitForURL("/sign-in");
});
