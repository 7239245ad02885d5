import { useQuery } from "@tanstack/react-query";
import type { Session } from "@/lib/protocol/session";
import { goToSignIn } from "./go-to-sign-in";
import { requestJson } from "./request";

/** Who is using the page. Someone who is not signed in is sent to do so. */
export function useSession() {
  return useQuery({
    queryKey: ["session"],
    async queryFn() {
      const session = await requestJson<Session>("/api/session");
      if (!session.user) goToSignIn();
      return session;
    },
  });
}
