import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.modelLimits, async ({ services, chat }) =>
  services.model.limits((await chat.preferences()).model ?? undefined),
);
