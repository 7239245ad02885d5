import Link from "next/link";
import { buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export default function NotFound() {
  return (
    <main className="flex h-dvh">
      <EmptyState title="There is no page here" text="Check the address, or start again from a new chat.">
        <Link href="/" prefetch={false} className={buttonClass("primary")}>
          New chat
        </Link>
      </EmptyState>
    </main>
  );
}
