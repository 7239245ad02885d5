import { errorMessage } from "@/lib/client/api-error";
import { formatBytes } from "@/lib/client/format-bytes";
import { randomId } from "@/lib/client/random-id";
import { requestJson } from "@/lib/client/request";
import type { Upload } from "@/lib/client/saving/typed";
import { sentences, t } from "@/lib/client/text/t";
import type { Attachment } from "@/lib/protocol/attachment";
import { LIMITS } from "@/lib/protocol/limits";

interface DraftFiles {
  uploads: Upload[];
  setUploads: (change: (all: Upload[]) => Upload[]) => void;
}

/** The files of the message being written. Each is uploaded as soon as it is added. */
export function useUploads({ uploads, setUploads }: DraftFiles, onProblem: (message: string) => void) {
  const remove = (key: string) => setUploads((all) => all.filter((upload) => upload.key !== key));

  async function upload(file: File) {
    const key = randomId();
    const { name } = file;
    setUploads((all) => [...all, { key, name, attachment: null }]);
    try {
      const url = `/api/attachments?${new URLSearchParams({ name })}`;
      const attachment = await requestJson<Attachment>(url, { method: "POST", body: file });
      setUploads((all) => all.map((each) => (each.key === key ? { ...each, attachment } : each)));
    } catch (error) {
      remove(key);
      const message = errorMessage(error);
      onProblem(message.includes(name) ? message : sentences(t("files.not_attached", { name }), message));
    }
  }

  function add(files: File[]) {
    let room = LIMITS.attachmentsPerMessage - uploads.length;
    for (const file of files) {
      if (file.size > LIMITS.attachmentBytes) {
        onProblem(t("files.too_large", { name: file.name, limit: formatBytes(LIMITS.attachmentBytes) }));
      } else if (room-- > 0) void upload(file);
      else onProblem(t("files.too_many", { count: LIMITS.attachmentsPerMessage }));
    }
  }

  return { uploads, add, remove };
}
