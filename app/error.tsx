"use client";

import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { t } from "@/lib/client/text/t";

export default function ErrorPage() {
  return (
    <main className="flex h-dvh">
      <EmptyState title={t("error.page.title")} text={t("error.page.text")}>
        <Button variant="primary" onClick={() => location.reload()}>
          {t("common.reload")}
        </Button>
      </EmptyState>
    </main>
  );
}
