import { t } from "@/lib/client/text/t";
import type { InsightsReport } from "@/lib/protocol/insights";
import { DataTable } from "./data-table";
import { counted, number, percent } from "./format";
import { nameOf, type Noun } from "./labels";
import { Panel } from "./panel";
import { Tile } from "./tile";

function ShareTile({ name, count, of, noun }: { name: string; count: number; of: number; noun: Noun }) {
  const detail =
    of > 0 ? t("format.part_of", { part: number(count), whole: counted(of, noun) }) : t("insights.no_data");
  return <Tile name={name} value={percent(of > 0 ? count / of : null)} detail={detail} />;
}

export function OffersPanel({
  report: { mode, requests, offered, tapped, hurried, kinds },
}: {
  report: InsightsReport;
}) {
  // Only chat makes offers.
  if (mode !== "all" && mode !== "chat") return null;
  const rows = kinds
    .filter((each) => each.offered > 0)
    .map((each) => ({
      name: nameOf(each.kind),
      cells: [number(each.offered), number(each.tapped), percent(each.tapped / each.offered)],
    }));
  return (
    <Panel title={t("insights.offers.title")} text={t("insights.offers.text")}>
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-3">
        <ShareTile name={t("insights.offers.offered")} count={offered} of={requests} noun="request" />
        <ShareTile name={t("insights.offers.tapped")} count={tapped} of={offered} noun="offer" />
        <ShareTile name={t("insights.offers.hurried")} count={hurried} of={requests} noun="request" />
      </div>
      {rows.length > 0 && (
        <DataTable
          label={t("insights.offers.table")}
          columns={[
            t("insights.kinds.kind"),
            t("insights.offers.title"),
            t("insights.offers.taps"),
            t("insights.offers.tapped"),
          ]}
          rows={rows}
        />
      )}
    </Panel>
  );
}
