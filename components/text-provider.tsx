"use client";

import { use, useEffect, useState, type ReactNode } from "react";
import { addText, mergeText, TextContext } from "@/lib/client/text/current-text";
import { chosenLanguage, saveLanguage } from "@/lib/client/text/language-cookie";
import type { ScreenText } from "@/lib/client/text/screen-text";

/** Hands the server's messages to `t`. One inside another adds to it. They come as JSON, which React need not walk. */
export function TextProvider({ json, children }: { json: string; children: ReactNode }) {
  const outer = use(TextContext);
  const [text] = useState(() => {
    const given = JSON.parse(json) as ScreenText;
    if (typeof window !== "undefined") addText(given);
    return mergeText(outer, given);
  });
  // Safari keeps a script's cookie for only a week, so each visit renews it.
  useEffect(() => saveLanguage(chosenLanguage(document.cookie)), []);
  return <TextContext value={text}>{children}</TextContext>;
}
