import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { instructionsText, ofInstructions } from "@/lib/client/saving/server-texts";
import { t } from "@/lib/client/text/t";
import { LIMITS } from "@/lib/protocol/limits";
import type { VersionedPreferences } from "@/lib/protocol/preferences";
import { SaveLabel, SaveNotice } from "../saving/save-notice";
import { useServerText } from "../saving/use-server-text";
import { Field } from "../ui/field";

export function InstructionsField({ preferences }: { preferences: VersionedPreferences }) {
  const client = useQueryClient();
  const { text, value, status } = useServerText(() => instructionsText(client, preferences));
  useEffect(() => text.refresh(ofInstructions(preferences)), [text, preferences]);

  return (
    <div className="flex flex-col gap-2">
      <Field label={t("settings.instructions.label")} hint={t("settings.instructions.hint")}>
        {(control) => (
          <textarea
            {...control}
            dir="auto"
            rows={4}
            maxLength={LIMITS.instructionChars}
            placeholder={t("settings.instructions.example")}
            value={value.text}
            onChange={(event) => text.change({ text: event.target.value })}
          />
        )}
      </Field>
      <SaveLabel status={status} />
      <SaveNotice text={text} status={status} />
    </div>
  );
}
