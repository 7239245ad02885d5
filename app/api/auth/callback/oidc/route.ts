import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.oidcCallback, ({ services, request }) =>
  services.accounts.manager().handle(request),
);
