import { headers } from "next/headers";
import type { ReactNode } from "react";
import { AppShell } from "@/components/shell/app-shell";
import { EARLY_ENTER_SCRIPT } from "@/lib/client/early-enter-script";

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
