import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { parseRoute } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import { TopBar } from "../shell/top-bar";
import { buttonClass } from "../ui/button";
import { Link } from "../ui/link";

interface Props {
  title: string | undefined;
  /** The path that the person came from. If that was a chat, the bar leads back to it. */
  from: string | null;
  bar?: ReactNode;
  children: ReactNode;
}

export function PageFrame({ title, from, bar, children }: Props) {
  const origin = from ? parseRoute(from) : null;
  return (
    <>
      <TopBar title={title}>
        {from && origin?.view === "chat" && origin.id && (
          <Link href={from} className={buttonClass("ghost", "sm")}>
            <ArrowLeft aria-hidden />
            {t("common.back_to_chat")}
          </Link>
        )}
        {bar}
      </TopBar>
      <div className="relative flex min-h-0 grow flex-col overflow-y-auto">
        <div className="mx-auto flex w-full max-w-3xl grow flex-col gap-6 px-4 pt-4 pb-10 sm:px-6">{children}</div>
      </div>
    </>
  );
}
