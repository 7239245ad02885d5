import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/providers";
import { THEME_SCRIPT } from "@/lib/client/theme-script";
import { currentServices } from "@/lib/http/services";
import "./globals.css";

export const metadata: Metadata = {
  title: { default: "Askback", template: "%s · Askback" },
  description: "A chat app that asks only when the answer depends on it.",
  icons: "/icon.svg",
};

export const viewport: Viewport = { interactiveWidget: "resizes-content" };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const given = new Headers(await headers());
  const nonce = given.get("x-nonce") ?? undefined;
  // After a failure the page asks the API itself, and shows what that says is wrong.
  const session = await currentServices()
    .session(given)
    .catch(() => undefined);
  return (
    // The theme script sets an attribute here before React starts.
    <html lang="en" data-account={session?.user?.id} data-auth={session?.auth} suppressHydrationWarning>
      <head>
        <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>
        <Providers nonce={nonce}>{children}</Providers>
      </body>
    </html>
  );
}
