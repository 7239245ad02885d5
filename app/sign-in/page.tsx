import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { SignIn } from "@/components/accounts/sign-in";
import { TextProvider } from "@/components/text-provider";
import { currentServices } from "@/lib/http/services";
import { pageAfterSignIn } from "@/lib/protocol/sign-in-path";
import { requestText } from "../text/request-text";

export const generateMetadata = async (): Promise<Metadata> => ({
  title: (await requestText("sign_in")).t("sign_in.title"),
});

type Query = Record<string, string | string[] | undefined>;

export default async function SignInPage({ searchParams }: { searchParams: Promise<Query> }) {
  const given = new Headers(await headers());
  const services = currentServices();
  const session = await services.session(given);
  const query = await searchParams;
  const [next, invite, error, ended] = [query.next, query.invite, query.error, query.ended].map((value) =>
    value?.toString(),
  );
  if (session.user) redirect(pageAfterSignIn(next));

  const isInvited = invite !== undefined && (await services.accounts.manager().invitations.holds(invite));
  const { json } = await requestText("sign_in");
  return (
    <TextProvider json={json}>
      <SignIn
        session={session}
        next={pageAfterSignIn(next)}
        invite={isInvited ? invite : undefined}
        errorCode={error ?? (invite && !isInvited ? "invitation_ended" : undefined)}
        hasEnded={ended !== undefined}
      />
    </TextProvider>
  );
}
