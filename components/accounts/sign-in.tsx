"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
import type { Session } from "@/lib/protocol/session";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field } from "../ui/field";
import { Logo } from "../ui/logo";
import { Notice } from "../ui/notice";
import { PasswordField } from "./password-field";

/** The code comes from the address bar, so it is never shown itself. */
function explainOidcError(code: string): string {
  if (/sign.?up/i.test(code)) return "Sign-up is closed. Ask the admin to open it.";
  if (code.includes("not_linked")) return "That email already has an account here. Sign in with its password.";
  return "Single sign-on did not finish. Try again, or ask the admin to check its settings.";
}

export function SignIn({ session, oidcError }: { session: Session; oidcError: string | undefined }) {
  const { first_account, sign_up_open, oidc } = session;
  const [isNew, setIsNew] = useState(first_account);
  const [form, setForm] = useState({ name: "", email: "", password: "" });

  const submit = useMutation({
    mutationFn: () => request(`/api/auth/${isNew ? "sign-up" : "sign-in"}/email`, { method: "POST", body: form }),
    onSuccess: () => location.replace("/"),
    meta: { inline: true },
  });
  const viaOidc = useMutation({
    mutationFn: () =>
      requestJson<{ url: string }>("/api/auth/sign-in/social", { method: "POST", body: { provider: oidc?.id } }),
    onSuccess: ({ url }) => location.assign(url),
    meta: { inline: true },
  });

  const textField = (name: "name" | "email", label: string) => (
    <Field label={label}>
      {(control) => (
        <input
          {...control}
          required
          type={name === "email" ? "email" : "text"}
          autoComplete={name}
          value={form[name]}
          onChange={(event) => setForm({ ...form, [name]: event.target.value })}
        />
      )}
    </Field>
  );

  return (
    <main className="mx-auto flex min-h-dvh max-w-sm flex-col justify-center gap-6 px-5 py-10">
      <div className="flex flex-col items-center gap-3 text-center">
        <Logo className="size-10" />
        <h1 className="text-xl font-semibold">{isNew ? "Create your account" : "Sign in to Askback"}</h1>
        {first_account && (
          <p className="text-sm text-muted">
            The first account is the admin, and gets the chats that are already here.
          </p>
        )}
      </div>
      {oidcError !== undefined && <Notice tone="error">{explainOidcError(oidcError)}</Notice>}
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate();
        }}
      >
        {isNew && textField("name", "Name")}
        {textField("email", "Email")}
        <PasswordField
          label="Password"
          isNew={isNew}
          value={form.password}
          onChange={(password) => setForm({ ...form, password })}
        />
        <ErrorNotice error={submit.error ?? viaOidc.error} />
        <Button type="submit" variant="primary" busy={submit.isPending || submit.isSuccess}>
          {isNew ? "Create account" : "Sign in"}
        </Button>
        {oidc && (
          <Button busy={viaOidc.isPending || viaOidc.isSuccess} onClick={() => viaOidc.mutate()}>
            Continue with {oidc.name}
          </Button>
        )}
      </form>
      {sign_up_open && !first_account && (
        <Button
          variant="ghost"
          onClick={() => {
            submit.reset();
            setIsNew(!isNew);
          }}
        >
          {isNew ? "I already have an account" : "Create an account"}
        </Button>
      )}
    </main>
  );
}
