import type { InsightsReport } from "@/lib/protocol/insights";
import { DataTable } from "./data-table";
import { counted, number, percent } from "./format";
import { nameOf } from "./labels";
import { Panel } from "./panel";
import { Tile } from "./tile";

const ABOUT =
  "In doubt, Askback answers and offers a question under the answer. Under a burst of messages, its quick stage decides alone, and asks less.";

function ShareTile({ name, count, of, noun }: { name: string; count: number; of: number; noun: string }) {
  const detail = of > 0 ? `${number(count)} of ${counted(of, noun)}` : "No data yet";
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
    <Panel title="Offers" text={ABOUT}>
      <div className="grid grid-cols-2 gap-3 lg:grid-cols-3">
        <ShareTile name="Offered" count={offered} of={requests} noun="request" />
        <ShareTile name="Tapped" count={tapped} of={offered} noun="offer" />
        <ShareTile name="Quick stage alone" count={hurried} of={requests} noun="request" />
      </div>
      {rows.length > 0 && (
        <DataTable label="Offers by kind" columns={["Kind", "Offers", "Taps", "Tapped"]} rows={rows} />
      )}
    </Panel>
  );
}
