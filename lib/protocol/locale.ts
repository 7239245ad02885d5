import { z } from "zod";

/** The languages that questions are asked in. Wherever one may be left out, that means English. */
export const localeSchema = z.enum(["en", "es", "fr", "de", "pt", "it", "hi", "zh", "ja"]);
export type Locale = z.infer<typeof localeSchema>;
export const LOCALES = localeSchema.options;
