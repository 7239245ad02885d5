import { useState } from "react";
import { ApiError } from "@/lib/client/api-error";
import type { ToolServerInput } from "@/lib/protocol/tools";
import { Field } from "../ui/field";
import { FormDialog } from "../ui/form-dialog";

interface Props {
  onSubmit: (name: string, server: ToolServerInput) => Promise<void>;
  onClose: () => void;
}

function toHeader(line: string): [string, string] {
  const colon = line.indexOf(":");
  if (colon < 1) throw new ApiError(400, "invalid_request", "Write each header as Name: value, on its own line.");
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
      title="Add an MCP server"
      submitLabel="Add"
      canSubmit={Boolean(name && url)}
      onSubmit={submit}
      onClose={onClose}
    >
      <Field label="Name" hint="One word, which cards show. It replaces any server of the same name.">
        {(control) => <input {...control} {...bound("name")} />}
      </Field>
      <Field label="URL" hint="Its Streamable HTTP address.">
        {(control) => <input {...control} {...bound("url")} inputMode="url" placeholder="https://example.com/mcp" />}
      </Field>
      <Field label="Headers" hint="Optional, one on each line. They are never shown again.">
        {(control) => <textarea {...control} {...bound("headers")} rows={2} placeholder="Authorization: Bearer …" />}
      </Field>
    </FormDialog>
  );
}
