import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { request } from "@/lib/client/request";
import type { ExperimentReport } from "@/lib/protocol/insights";
import { Button } from "../ui/button";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { Notice } from "../ui/notice";
import { ExperimentResults } from "./experiment-results";
import { formatDate } from "./format";
import { Panel } from "./panel";

const ABOUT =
  "An A/B test of asking against not asking. One half gets a best guess where it would have got a question. Actions are always confirmed.";

const CONFIRM = {
  start: {
    title: "Start a new experiment?",
    text: "Its results take the place of the last one's. Export the CSV first to keep those.",
    confirmLabel: "Start anew",
  },
  stop: {
    title: "Stop the experiment?",
    text: "Everyone is asked as usual again. The results stay here, but it cannot be resumed.",
    confirmLabel: "Stop",
  },
};

const day = (time: string) => formatDate("full", time);

function statusText({ unit, started_at, stopped_at }: ExperimentReport): string {
  if (!started_at) return "No experiment is running.";
  const when = stopped_at ? `Ran from ${day(started_at)} to ${day(stopped_at)}` : `Running since ${day(started_at)}`;
  return `${when}, assigned by ${unit}.`;
}

export function ExperimentPanel({ experiment, admin }: { experiment: ExperimentReport; admin: boolean }) {
  const { status, unit, results } = experiment;
  const client = useQueryClient();
  const [confirming, setConfirming] = useState<keyof typeof CONFIRM>();
  async function change(action: keyof typeof CONFIRM) {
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
      {status === "running" ? "Stop the experiment" : "Start an experiment"}
    </Button>
  );
  return (
    <Panel title="Experiment" text={ABOUT} action={button}>
      <Notice>
        <span role="status">{statusText(experiment)}</span>
        {results && " The results are for the whole server and the whole run."}
        {!admin && " Only the admin can start one, stop it or see its results."}
      </Notice>
      {results && unit && <ExperimentResults results={results} unit={unit} />}
      {confirming && (
        <ConfirmDialog
          {...CONFIRM[confirming]}
          onConfirm={() => change(confirming)}
          onClose={() => setConfirming(undefined)}
        />
      )}
    </Panel>
  );
}
