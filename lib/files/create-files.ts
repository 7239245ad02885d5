import type { Store } from "@/lib/store/store";
import { download, downloadAttachment } from "./download";
import { readAttachment } from "./read-attachment";

export const createFiles = ({ attachments }: Store) => ({
  upload: async (name: string, data: Uint8Array) => attachments.create(await readAttachment(name, data)),
  download: async (id: string) => downloadAttachment(await attachments.withData(id)),
  async text(id: string) {
    const { name, text } = await attachments.withText(id);
    return download(text, `${name}.txt`, "text/plain; charset=utf-8", "inline");
  },
});

export type Files = ReturnType<typeof createFiles>;
