"use client";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { request, requestJson } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
import type { Session } from "@/lib/protocol/session";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field } from "../ui/field";
import { Logo } from "../ui/logo";
import { Notice } from "../ui/notice";
import { explainOidcError } from "./explain-oidc-error";
import { PasswordField } from "./password-field";

interface Props {
  session: Session;
  /** The page to open afterwards. */
  next: string;
  /** The token of an invitation that can still be used. */
  invite: string | undefined;
  errorCode: string | undefined;
  /** The person was signed in until just now. */
  hasEnded: boolean;
}

export function SignIn({ session, next, invite, errorCode, hasEnded }: Props) {
  const { first_account, sign_up_open, oidc } = session;
  const [isNew, setIsNew] = useState(first_account || invite !== undefined);
  const [form, setForm] = useState({ name: "", email: "", password: "" });

  const submit = useMutation({
    mutationFn: () =>
      request(`/api/auth/${isNew ? "sign-up" : "sign-in"}/email`, { method: "POST", body: { ...form, invite } }),
    onSuccess: () => location.replace(next),
    meta: { inline: true },
  });
  const viaOidc = useMutation({
    mutationFn: () =>
      requestJson<{ url: string }>("/api/auth/sign-in/social", {
        method: "POST",
        body: { provider: oidc?.id, next, invite },
      }),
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
        <h1 className="text-xl font-semibold">{isNew ? t("sign_in.create_heading") : t("sign_in.heading")}</h1>
        {invite !== undefined && <p className="text-sm text-muted">{t("sign_in.invited")}</p>}
        {first_account && <p className="text-sm text-muted">{t("sign_in.first_account")}</p>}
      </div>
      {errorCode !== undefined && <Notice tone="error">{explainOidcError(errorCode)}</Notice>}
      {hasEnded && <Notice>{t("sign_in.ended")}</Notice>}
      <form
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate();
        }}
      >
        {isNew && textField("name", t("common.name"))}
        {textField("email", t("sign_in.email"))}
        <PasswordField
          label={t("sign_in.password")}
          isNew={isNew}
          value={form.password}
          onChange={(password) => setForm({ ...form, password })}
        />
        <ErrorNotice error={submit.error ?? viaOidc.error} />
        <Button type="submit" variant="primary" busy={submit.isPending || submit.isSuccess}>
          {isNew ? t("sign_in.create") : t("sign_in.title")}
        </Button>
        {oidc && (
          <Button busy={viaOidc.isPending || viaOidc.isSuccess} onClick={() => viaOidc.mutate()}>
            {t("sign_in.continue_with", { name: oidc.name })}
          </Button>
        )}
      </form>
      {(sign_up_open || invite !== undefined) && !first_account && (
        <Button
          variant="ghost"
          onClick={() => {
            submit.reset();
            setIsNew(!isNew);
          }}
        >
          {isNew ? t("sign_in.have_account") : t("sign_in.need_account")}
        </Button>
      )}
    </main>
  );
}
