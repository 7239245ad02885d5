import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "@/lib/client/request";
import { sentences, t } from "@/lib/client/text/t";
import type { ExperimentReport } from "@/lib/protocol/insights";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Notice } from "../ui/notice";
import { ExperimentResults } from "./experiment-results";
import { formatDate } from "./format";
import { Panel } from "./panel";

const confirmations = () => ({
  start: {
    title: t("insights.experiment.start_title"),
    text: t("insights.experiment.start_text"),
    confirmLabel: t("insights.experiment.start_confirm"),
  },
  stop: {
    title: t("insights.experiment.stop_title"),
    text: t("insights.experiment.stop_text"),
    confirmLabel: t("insights.experiment.stop_confirm"),
  },
});

type Change = "start" | "stop";

const day = (time: string) => formatDate("full", time);

function statusText({ unit, started_at, stopped_at }: ExperimentReport): string {
  if (!started_at) return t("insights.experiment.none");
  const run = { from: day(started_at), unit };
  return stopped_at
    ? t("insights.experiment.ran", { ...run, to: day(stopped_at) })
    : t("insights.experiment.running", run);
}

export function ExperimentPanel({ experiment, admin }: { experiment: ExperimentReport; admin: boolean }) {
  const { status, unit, results } = experiment;
  const client = useQueryClient();
  const [confirming, setConfirming] = useState<Change>();
  async function change(action: Change) {
    await request("/api/insights/experiment", { method: action === "start" ? "POST" : "DELETE" });
    await client.invalidateQueries({ queryKey: ["insights"] });
  }
  const start = useMutation({ mutationFn: () => change("start") });

  const button = admin && (
    <Button
      variant={status === "running" ? "secondary" : "primary"}
      busy={start.isPending}
      onClick={() => (status === "off" ? start.mutate() : setConfirming(status === "running" ? "stop" : "start"))}
    >
      {status === "running" ? t("insights.experiment.stop") : t("insights.experiment.start")}
    </Button>
  );
  return (
    <Panel title={t("insights.experiment.title")} text={t("insights.experiment.text")} action={button}>
      <Notice>
        <span role="status">{statusText(experiment)}</span>{" "}
        {sentences(results && t("insights.experiment.whole_server"), !admin && t("insights.experiment.admin_only"))}
      </Notice>
      {results && unit && <ExperimentResults results={results} unit={unit} />}
      {confirming && (
        <ConfirmDialog
          {...confirmations()[confirming]}
          onConfirm={() => change(confirming)}
          onClose={() => setConfirming(undefined)}
        />
      )}
    </Panel>
  );
}
