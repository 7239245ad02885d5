import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { groupByAge } from "@/lib/client/group-by-age";
import { conversationsQuery } from "@/lib/client/queries";
import { paths } from "@/lib/client/route";
import { t } from "@/lib/client/text/t";
import type { ConversationSummary } from "@/lib/protocol/conversation";
import { ErrorNotice } from "../ui/error-notice";
import { LoadMore } from "../ui/load-more";
import { ConversationRow } from "./conversation-row";
import { PlaceholderRows } from "./placeholder-rows";
import { headingClass } from "./row-class";

interface Props {
  path?: string;
  query?: string;
  workspaceId?: string;
}

export function ConversationList({ path, query, workspaceId }: Props) {
  const filter = { ...(query && { q: query }), ...(workspaceId && { workspace_id: workspaceId }) };
  const list = useInfiniteQuery({ ...conversationsQuery(filter), placeholderData: keepPreviousData });
  if (!list.data) return list.error ? <ErrorNotice error={list.error} onRetry={list.refetch} /> : <PlaceholderRows />;

  // A conversation can move between two pages while they are read.
  const byId = new Map(list.data.pages.flatMap((page) => page.conversations).map((each) => [each.id, each]));
  const conversations = [...byId.values()];
  if (conversations.length === 0) {
    return (
      <p role="status" className="px-2.5 py-2 text-sm wrap-anywhere text-muted">
        {query ? t("sidebar.no_match", { query }) : t("sidebar.empty")}
      </p>
    );
  }

  const groups: [string, ConversationSummary[]][] = query
    ? [[t("sidebar.results"), conversations]]
    : groupByAge(conversations, list.dataUpdatedAt);
  return (
    <>
      {groups.map(([label, group]) => (
        <section key={label}>
          <h2 className={headingClass}>{label}</h2>
          <ul>
            {group.map((each) => (
              <ConversationRow
                key={each.id}
                conversation={each}
                query={query}
                isCurrent={path === paths.chat(each.id)}
              />
            ))}
          </ul>
        </section>
      ))}
      {list.hasNextPage && (
        <LoadMore key={list.data.pages.length} onLoad={() => void list.fetchNextPage()}>
          {t("sidebar.show_older")}
        </LoadMore>
      )}
    </>
  );
}
