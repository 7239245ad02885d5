/** Each has a `prompt`, and a line on what it `shows`, under `welcome.` in the locale files. */
export const EXAMPLES = {
  chat: ["chat.detail", "chat.place", "chat.person", "chat.clear"],
  civic: ["civic.city", "civic.anywhere", "civic.national", "civic.levels"],
} as const;
