import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const PUT = route(endpoints.setSignUp, async ({ services, body }) => {
  await services.accounts.manager().setSignUpOpen(body.open);
  return body;
});
