import { LIMITS } from "@/lib/protocol/limits";
import type { ImportEvent, ImportProgress, ImportResult } from "@/lib/protocol/transfer";
import { UNZIP_ADVICE } from "@/lib/protocol/unzip-advice";
import { ApiError } from "./api-error";
import { formatBytes } from "./format-bytes";
import { ACCEPT_EVENTS, readEvents } from "./read-events";
import { request } from "./request";
import { fromServer } from "./text/from-server";
import { sentences, t } from "./text/t";

export async function importFile(file: File, onProgress: (progress: ImportProgress) => void): Promise<ImportResult> {
  if (file.size > LIMITS.importBytes) {
    const limit = formatBytes(LIMITS.importBytes);
    throw new ApiError(
      413,
      "too_large",
      sentences(t("settings.import.too_large", { name: file.name, limit }), fromServer(UNZIP_ADVICE)),
    );
  }
  const response = await request("/api/import", { method: "POST", body: file, headers: ACCEPT_EVENTS });
  return new Promise((resolve, reject) => {
    const cut = () => reject(new ApiError(0, "unreachable", t("settings.import.cut_off")));
    readEvents<ImportEvent>(response, ({ event, data }) => {
      if (event === "progress") onProgress(data);
      else if (event === "done") resolve(data);
      else if (event === "error")
        reject(new ApiError(response.status, data.error.code, fromServer(data.error.message, data.error.code)));
    }).then(cut, cut);
  });
}
