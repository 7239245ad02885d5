import { imageType } from "@/lib/files/file-type";
import { readAttachment } from "@/lib/files/read-attachment";
import { LIMITS } from "@/lib/protocol/limits";
import { filesOf } from "@/lib/protocol/read-parts";
import type { Store } from "@/lib/store/store";
import type { Draft } from "./draft";

const MOST_IMAGES = 8;

/** Stores an image that the model sent as a file of its answer, or says why it was left out. */
export async function keepImage(store: Store, draft: Draft, url: string): Promise<void> {
  const leaveOut = (why: string) => draft.notice(`The model sent an image that was left out, because ${why}.`);
  const head = /^data:[^,]{0,100};base64,/.exec(url)?.[0];
  if (!head) return leaveOut("it is only an address, and Askback fetches none for a model");
  const data = Buffer.from(url.slice(head.length), "base64");
  const type = imageType(data);
  const attachments = filesOf(draft.message);
  if (!type) return leaveOut("it is not a PNG, JPEG, GIF or WebP file");
  if (data.length > LIMITS.attachmentBytes) return leaveOut("it is too large");
  if (attachments.length >= MOST_IMAGES) return leaveOut(`an answer holds at most ${MOST_IMAGES}`);

  const name = `image-${attachments.length + 1}.${type.replace("image/", "")}`;
  const file = await store.attachments.create(await readAttachment(name, data));
  await store.attachments.attach(file.id, draft.message.conversation_id);
  draft.add({ type: "file", file });
}
