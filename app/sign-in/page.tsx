import type { Metadata } from "next";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { SignIn } from "@/components/accounts/sign-in";
import { currentServices } from "@/lib/http/services";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: { searchParams: Promise<{ error?: string | string[] }> }) {
  const given = new Headers(await headers());
  const session = await currentServices().session(given);
  if (session.user) redirect("/");
  const { error } = await searchParams;
  return <SignIn session={session} oidcError={error === undefined ? undefined : String(error)} />;
}
