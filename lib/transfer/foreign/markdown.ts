type Text = string | null | undefined;

export const paragraphs = (texts: Text[]) => texts.filter((text) => text?.trim()).join("\n\n");

export function fenced(code: string, language?: Text): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language && /^[\w+#-]+$/.test(language) && language !== "unknown" ? language : ""}\n${code}\n${fence}`;
}

const escaped = (text: string) => text.replace(/\s+/g, " ").replace(/[\\[\]*_`<$]/g, "\\$&");

export const bold = (title: Text) => (title?.trim() ? `**${escaped(title.trim())}**` : "");

export const isWebAddress = (url: Text): url is string => /^https?:\/\/[^\s/]/i.test(url ?? "");

/** A citation, to follow the words that it supports. */
export function citation(title: Text, url: Text): string {
  if (!isWebAddress(url)) return "";
  const target = url.replace(/[ ()<>\\\n]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return ` ([${escaped(title?.trim() || url.split("/")[2] || url)}](${target}))`;
}

/** A change to a document that an earlier answer wrote. */
export const change = (before: string, after: string) =>
  fenced([before && before.replace(/^/gm, "- "), after.replace(/^/gm, "+ ")].filter(Boolean).join("\n"), "diff");
