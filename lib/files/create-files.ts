import type { Store } from "@/lib/store/store";
import { downloadAttachment } from "./download";
import { readAttachment } from "./read-attachment";

export const createFiles = ({ attachments }: Store) => ({
  upload: async (name: string, data: Uint8Array) => attachments.create(await readAttachment(name, data)),
  download: async (id: string) => downloadAttachment(await attachments.withData(id)),
});

export type Files = ReturnType<typeof createFiles>;
