import { buttonClass } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { requestText } from "./text/request-text";

export default async function NotFound() {
  const { t } = await requestText();
  return (
    <main className="flex h-dvh">
      <EmptyState title={t("error.no_page.title")} text={t("error.no_page.text")}>
        {/* eslint-disable-next-line @next/next/no-html-link-for-pages -- Next's Link would add its code to every page. */}
        <a href="/" className={buttonClass("primary")}>
          {t("chat.new")}
        </a>
      </EmptyState>
    </main>
  );
}
