import { eventStream, wantsEvents } from "@/lib/http/event-stream";
import { bodyChunks } from "@/lib/http/read-body";
import { route } from "@/lib/http/route";
import { toAppError } from "@/lib/protocol/app-error";
import { endpoints } from "@/lib/protocol/endpoints";
import { LIMITS } from "@/lib/protocol/limits";

export const POST = route(endpoints.importFile, async ({ transfer, services, request }) => {
  const { result, events } = await transfer.startImport(bodyChunks(request, LIMITS.importBytes, "The file"));
  if (!wantsEvents(request)) return result;
  result.catch(services.reportError);
  return eventStream(events(), (error) => {
    const { code, message } = toAppError(error);
    return { event: "error", data: { error: { code, message } } };
  });
});
