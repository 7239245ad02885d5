import { useState } from "react";
import { ApiError } from "@/lib/client/api-error";
import { t } from "@/lib/client/text/t";
import type { ToolServerInput } from "@/lib/protocol/tools";
import { Field } from "../ui/field";
import { FormDialog } from "../ui/form-dialog";

interface Props {
  onSubmit: (name: string, server: ToolServerInput) => Promise<void>;
  onClose: () => void;
}

function toHeader(line: string): [string, string] {
  const colon = line.indexOf(":");
  if (colon < 1) throw new ApiError(400, "invalid_request", t("settings.mcp.bad_header"));
  return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
}

export function ToolServerDialog({ onSubmit, onClose }: Props) {
  const [values, setValues] = useState({ name: "", url: "", headers: "" });
  const bound = (key: keyof typeof values) => ({
    value: values[key],
    spellCheck: false,
    autoComplete: "off",
    onChange: ({ target }: { target: { value: string } }) => setValues({ ...values, [key]: target.value }),
  });
  const [name, url] = [values.name.trim(), values.url.trim()];

  async function submit() {
    const lines = values.headers.split("\n").filter((line) => line.trim());
    await onSubmit(name, { url, headers: Object.fromEntries(lines.map(toHeader)) });
  }

  return (
    <FormDialog
      title={t("settings.mcp.add_title")}
      submitLabel={t("settings.mcp.add")}
      canSubmit={Boolean(name && url)}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label={t("common.name")} hint={t("settings.mcp.name_hint")}>
        {(control) => <input {...control} {...bound("name")} />}
      </Field>
      <Field label={t("settings.mcp.url")} hint={t("settings.mcp.url_hint")}>
        {(control) => <input {...control} {...bound("url")} inputMode="url" placeholder="https://example.com/mcp" />}
      </Field>
      <Field label={t("settings.mcp.headers")} hint={t("settings.mcp.headers_hint")}>
        {(control) => (
          <textarea {...control} {...bound("headers")} rows={2} placeholder={t("settings.mcp.headers_example")} />
        )}
      </Field>
    </FormDialog>
  );
}
