import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { expect, expectAccessible, useSite } from "../support/browser";
import { button, lastAnswer, openSettings, say, sidebar, whenReady } from "../support/browser-chat";

const site = useSite();

const RICH_ANSWER = `### A heading
It costs $5 or $10, and $x^2$ is [maths](https://example.com). ![a chart](https://example.com/chart.png)

| Planet | ${"Wide ".repeat(12)} | ${"Unbroken".repeat(8)} |
|---|---|---|
| Mercury | 1 | 2 |

\`\`\`js
// A comment
const total = add("${"long ".repeat(30)}", 42);
\`\`\`

$$${"a + ".repeat(60)}b$$

- [x] Done

مرحبا بالعالم`;

/** Nothing but a table, a formula or a block of code may scroll sideways. */
async function expectFit(page) {
  const tooWide = await page.evaluate(() =>
    [...document.querySelectorAll("html, main, header, article, [role=dialog], [role=tabpanel], [role=region]")]
      .filter((box) => box.scrollWidth > box.clientWidth + 8 || box.getBoundingClientRect().right > innerWidth)
      .map((box) => box.outerHTML.slice(0, 120)),
  );
  expect(tooWide).toEqual([]);
}

/** Every control is at least 44 px each way. A link in a sentence is not one, and a tick box is as large as its label. */
async function expectTappable(page) {
  const sizes = await page.evaluate(() =>
    [...document.querySelectorAll("a[href], button, select, summary, input, [role^=menuitem], [role=option]")]
      .filter((control) => !control.matches("a") || getComputedStyle(control).display !== "inline")
      .filter((control) => control.checkVisibility() && !control.matches("[aria-hidden=true], input:disabled"))
      .map((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return { least: Math.round(Math.min(width, height)), html: control.outerHTML.slice(0, 200) };
      }),
  );
  expect(sizes.length).toBeGreaterThan(3);
  expect(sizes.filter(({ least }) => least < 44)).toEqual([]);
}

test.each([
  ["light", 1280],
  ["dark", 360],
] as const)(
  "every screen passes axe, fits and can be tapped, in the %s theme at %d px",
  { timeout: 150_000 },
  async (colorScheme, width) => {
    const page = await site.open("/", { colorScheme, viewport: { width, height: 740 }, reducedMotion: "reduce" });
    async function check() {
      await expectFit(page);
      if (width === 360) await expectTappable(page);
      await expectAccessible(page);
    }
    await whenReady(page);
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await check();

    site.app.mock.enqueue({ text: [RICH_ANSWER], reasoning: "Let me think." }, { fault: 401 });
    await say(page, "Mercury");
    await say(page, "the planet");
    await expect(page.locator(".katex-display")).toBeVisible();
    await expect(page.locator(".hljs-keyword")).toBeVisible();
    await expect(lastAnswer(page).getByText("مرحبا")).toHaveCSS("direction", "rtl");
    await say(page, "What is the capital of France?");
    await say(page, "42");
    await button(page, "Chat options").click();
    await expect(page.getByRole("menu")).toBeVisible();
    await check();
    await page.keyboard.press("Escape");

    await page.keyboard.press("Control+Shift+O");
    await page.getByRole("radio", { name: "Civic" }).check();
    await say(page, "The buses in Chicago never run on time");
    await say(page, "rent is out of control and landlords are getting away with murder");
    await page.getByRole("combobox", { name: /where/i }).fill("spring");
    await expect(page.getByRole("listbox")).toBeVisible();
    await check();

    const settings = await openSettings(page, "General");
    for (const tab of await settings.getByRole("tab").all()) {
      await tab.click();
      await check();
    }
    await page.keyboard.press("Escape");

    await page.keyboard.press("Control+K");
    await expect(sidebar(page).getByRole("searchbox")).toBeFocused();
    await check();
    await button(page, "New workspace").click();
    await page.getByLabel("Name", { exact: true }).fill("Plans");
    await page.keyboard.press("Enter");
    await button(page, "New note").click();
    await page.getByLabel("Name", { exact: true }).fill("Ideas");
    await check();
    await page.keyboard.press("Enter");
    await expect(page.getByRole("textbox", { name: "Note" })).toBeVisible();
    await check();
    await page.goBack();
    await expect(page.getByRole("link", { name: "Ideas" })).toBeVisible();
    await check();
  },
);

test("a chosen theme outranks the system's, and is there before the page's code is", async () => {
  const page = await site.open("/", { colorScheme: "light" });
  await (await openSettings(page, "General")).getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.route("**/_next/**/*.js", (route) => route.abort());
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a cold load fetches at most 187 kB of JavaScript, gzipped", async () => {
  const page = await site.newPage();
  const scripts = [];
  page.on("response", (response) => response.request().resourceType() === "script" && scripts.push(response.body()));
  await page.goto("/", { waitUntil: "networkidle" });
  await whenReady(page);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThanOrEqual(187_000);
});
