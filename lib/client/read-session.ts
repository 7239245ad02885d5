import type { Session } from "@/lib/protocol/session";
import { ApiError } from "./api-error";
import { goToSignIn } from "./go-to-sign-in";
import { pageAccount } from "./page-account";
import { requestJson } from "./request";
import { t } from "./text/t";

/** Leaves for the sign-in page, and throws, unless the person that this page was loaded for is still signed in. */
export async function readSession(): Promise<Session> {
  const session = await requestJson<Session>("/api/session");
  if (session.user && session.user.id === pageAccount()) return session;
  goToSignIn();
  throw new ApiError(401, "unauthorized", t("error.signed_out"));
}
