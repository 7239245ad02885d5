import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const POST = route(endpoints.signIn, ({ services, request, body }) =>
  services.accounts.manager().handle(request, body),
);
