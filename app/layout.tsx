import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/providers";
import { TextProvider } from "@/components/text-provider";
import { THEME_SCRIPT } from "@/lib/client/theme-script";
import { currentServices } from "@/lib/http/services";
import { requestText } from "./text/request-text";
import "./globals.css";

export async function generateMetadata(): Promise<Metadata> {
  const { t } = await requestText();
  return {
    title: { default: "Askback", template: "%s · Askback" },
    description: t("app.description"),
    icons: "/icon.svg",
  };
}

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

/** The server keeps the page at `/`, so what is drawn here may differ only by account, language and nonce. */
export default async function RootLayout({ children }: { children: ReactNode }) {
  const given = new Headers(await headers());
  const nonce = given.get("x-nonce") ?? undefined;
  const { locale, json } = await requestText();
  // After a failure the page asks the API itself, and shows what that says is wrong.
  const session = await currentServices()
    .session(given)
    .catch(() => undefined);
  return (
    // The theme script sets an attribute here before React starts.
    <html lang={locale} data-account={session?.user?.id} data-auth={session?.auth} suppressHydrationWarning>
      <head>
        <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>
        <TextProvider json={json}>
          <Providers nonce={nonce}>{children}</Providers>
        </TextProvider>
      </body>
    </html>
  );
}
