"use client";

import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export default function ErrorPage() {
  return (
    <main className="flex h-dvh">
      <EmptyState title="This page ran into a problem" text="Your chats are safe on the server. Reload to carry on.">
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
      </EmptyState>
    </main>
  );
}
