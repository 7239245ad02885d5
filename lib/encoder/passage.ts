// What the encoder reads: a few passages, each with a role. It was trained on these lists, so changing one means training again.

/** The passage that is being judged. There is one, and it comes first. */
export const MAIN_ROLES = [
  "message",
  "reply_to_choice",
  "reply_to_open",
  "reply_to_place",
  "reply_to_yes_no",
  "complaint",
  "note",
] as const;

const CONTEXT_ROLES = ["user_turn", "assistant_turn", "has_file", "has_notes", "request", "question"] as const;

export const MOST_OPTIONS = 12;
const OPTION_ROLES = Array.from({ length: MOST_OPTIONS }, (_, index) => `option_${index}` as const);

/** Each of these is read as if it stood alone, so that a reply's meaning can be compared with each option's. */
export const LONE_ROLES = ["reply_alone", ...OPTION_ROLES] as const;

export const ROLES = [...MAIN_ROLES, ...CONTEXT_ROLES, ...LONE_ROLES];

export interface Passage {
  role: (typeof ROLES)[number];
  text: string;
  /** A longer text loses its middle. */
  mostTokens: number;
}

/** Tokens average fewer characters than this, so a long text can be cut before it is tokenised. */
export const CHARACTERS_PER_TOKEN = 8;
