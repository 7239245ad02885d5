/** A large export of ChatGPT's has numbered files in place of conversations.json. */
export const UNZIP_ADVICE =
  "Unzip it, and import its conversations.json, or else conversations-000.json and the files after it, one at a time.";
