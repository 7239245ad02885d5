import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Download, Upload } from "lucide-react";
import { useRef, useState } from "react";
import { formatBytes } from "@/lib/client/format-bytes";
import { importFile } from "@/lib/client/import-file";
import { importSummary } from "@/lib/client/import-summary";
import { toast } from "@/lib/client/toasts";
import { LIMITS } from "@/lib/protocol/limits";
import type { ImportProgress } from "@/lib/protocol/transfer";
import { Button, buttonClass } from "../ui/button";
import { DownloadLink } from "../ui/download-link";
import { ErrorNotice } from "../ui/error-notice";
import { Progress } from "../ui/progress";
import { Section } from "./section";

const STEPS = { uploading: "Uploading the file", checking: "Checking the file", storing: "Storing your chats" };

export function DataSettings() {
  const client = useQueryClient();
  const picker = useRef<HTMLInputElement>(null);
  const [progress, setProgress] = useState<ImportProgress | null>(null);
  const run = useMutation({
    meta: { inline: true },
    mutationFn: (file: File) => importFile(file, setProgress),
    // An import goes on after the settings are closed, and its end must still be told.
    onSettled(result, error) {
      setProgress(null);
      if (!picker.current)
        toast(result ? importSummary(result) : (error?.message ?? ""), { tone: error ? "error" : undefined });
      void client.invalidateQueries();
    },
  });
  const step = STEPS[progress?.step ?? "uploading"];

  return (
    <>
      <Section
        title="Export"
        text="One JSON file with every chat, branch, note and attachment. A single chat can be saved as Markdown from its menu."
      >
        <DownloadLink href="/api/export" className={`${buttonClass()} self-start`}>
          <Download aria-hidden />
          Export everything
        </DownloadLink>
      </Section>
      <Section
        title="Import"
        text={`An export of Askback, ChatGPT, Claude, Open WebUI or LibreChat, as JSON or a zip, up to ${formatBytes(LIMITS.importBytes)}. Importing a file twice adds nothing.`}
      >
        <input
          ref={picker}
          type="file"
          accept=".json,.zip"
          hidden
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) run.mutate(file);
            target.value = "";
          }}
        />
        <Button className="self-start" busy={run.isPending} onClick={() => picker.current?.click()}>
          <Upload aria-hidden />
          Import a file
        </Button>
        {run.isPending && (
          <Progress label={step} done={progress?.done_bytes ?? 0} total={progress?.total_bytes ?? null} />
        )}
        <ErrorNotice error={run.error} />
        <p role="status" className="text-sm">
          {run.isPending ? `${step}…` : run.data && importSummary(run.data)}
        </p>
      </Section>
    </>
  );
}
