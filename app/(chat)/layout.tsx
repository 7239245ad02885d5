import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { AppShell } from "@/components/shell/app-shell";
import { EARLY_ENTER_SCRIPT } from "@/lib/client/early-enter-script";

/** The top bar names the tab. A title from here would arrive later, and replace it. */
export const metadata: Metadata = { title: null };

export default async function ChatLayout({ children }: { children: ReactNode }) {
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    <>
      <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: EARLY_ENTER_SCRIPT }} />
      <AppShell />
      {children}
    </>
  );
}
