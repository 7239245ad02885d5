import { chosenLanguage, saveLanguage } from "@/lib/client/text/language-cookie";
import { t } from "@/lib/client/text/t";
import type { Locale } from "@/lib/protocol/locale";
import { Field } from "../ui/field";

/** Each in its own words, so that it can be found from a screen in any other. */
const NAMES: Record<Locale, string> = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  pt: "Português",
  hi: "हिन्दी",
  ja: "日本語",
  zh: "简体中文",
};

export function LanguageField() {
  return (
    <Field label={t("settings.language.label")} hint={t("settings.language.hint")}>
      {(control) => (
        <select
          {...control}
          defaultValue={chosenLanguage(document.cookie)}
          onChange={({ target }) => {
            saveLanguage(target.value);
            location.reload();
          }}
        >
          <option value="">{t("settings.language.browser")}</option>
          {Object.entries(NAMES).map(([locale, name]) => (
            <option key={locale} value={locale} lang={locale}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
