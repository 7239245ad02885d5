import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";
import { pageAfterSignIn, signInPath } from "@/lib/protocol/sign-in-path";

export const POST = route(endpoints.signInWithOidc, ({ services, request, body: { provider, next, invite } }) =>
  services.accounts.manager().handle(request, {
    provider,
    callbackURL: pageAfterSignIn(next),
    errorCallbackURL: signInPath({ next, invite }),
    additionalData: { invite },
  }),
);
