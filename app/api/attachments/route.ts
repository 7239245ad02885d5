import { readBytes } from "@/lib/http/read-body";
import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";
import { LIMITS } from "@/lib/protocol/limits";

export const POST = route(endpoints.uploadAttachment, async ({ files, query, request }) =>
  files.upload(query.name, await readBytes(request, LIMITS.attachmentBytes, "The file")),
);
