import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Download, Upload } from "lucide-react";
import { useRef, useState } from "react";
import { formatBytes } from "@/lib/client/format-bytes";
import { importFile } from "@/lib/client/import-file";
import { importSummary } from "@/lib/client/import-summary";
import { t } from "@/lib/client/text/t";
import { toast } from "@/lib/client/toasts";
import { LIMITS } from "@/lib/protocol/limits";
import type { ImportProgress } from "@/lib/protocol/transfer";
import { Button, buttonClass } from "../ui/button";
import { DownloadLink } from "../ui/download-link";
import { ErrorNotice } from "../ui/error-notice";
import { Progress } from "../ui/progress";
import { Section } from "./section";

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
  const step = t(`settings.import.step.${progress?.step ?? "uploading"}`);

  return (
    <>
      <Section title={t("settings.export.title")} text={t("settings.export.text")}>
        <DownloadLink href="/api/export" className={`${buttonClass()} self-start`}>
          <Download aria-hidden />
          {t("settings.export.button")}
        </DownloadLink>
      </Section>
      <Section
        title={t("settings.import.title")}
        text={t("settings.import.text", { limit: formatBytes(LIMITS.importBytes) })}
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
          {t("settings.import.button")}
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
