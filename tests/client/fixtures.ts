import type { Clarification } from "@/lib/protocol/clarification";
import type { CivicDraft } from "@/lib/protocol/civic-draft";
import type { Metadata } from "@/lib/protocol/flat/flat";
import { unflatten } from "@/lib/protocol/flat/unflatten";
import type { Message, SentMessage } from "@/lib/protocol/message";
import type { Question } from "@/lib/protocol/question";
import { toSent } from "@/lib/protocol/to-sent";

const NOW = "2030-01-15T12:00:00.000Z";

export const summary = {
  id: "c1",
  title: "A chat",
  mode: "chat" as const,
  pinned: false,
  workspace_id: null,
  created_at: NOW,
  updated_at: NOW,
};

/** A message as the server sends it. The flat form is the shorter one to write. */
const message =
  (role: Message["role"]) =>
  (content: string, metadata: Metadata = {}, fields: Partial<Message> = {}) =>
    toSent({
      id: "",
      parent_id: null,
      role,
      status: "complete",
      created_at: NOW,
      ...unflatten({ role, content, metadata }),
      ...fields,
    });

/** The same message with other text or fields. */
export const changed = (sent: SentMessage, metadata: Metadata, content = sent.content) =>
  toSent({ ...sent, ...unflatten({ role: sent.role, content, metadata: { ...sent.metadata, ...metadata } }) });

export const said = message("user");
export const answered = message("assistant");

/** Links messages into one branch, with the ids m0, m1 and so on. */
export const branch = (...messages: SentMessage[]) =>
  messages.map((each, index) => ({ ...each, id: `m${index}`, parent_id: index > 0 ? `m${index - 1}` : null }));

export const question = (fields: Partial<Question> = {}): Question => ({
  id: "sense",
  question: "Which Mercury do you mean?",
  type: "chips",
  options: [
    { value: "planet", label: "The planet", description: "Closest to the Sun" },
    { value: "element", label: "The element", description: "A liquid metal" },
  ],
  preselected: "planet",
  required: false,
  ...fields,
});

export const clarification = (fields: Partial<Clarification> = {}): Clarification => ({
  id: "q1",
  original_query: "Mercury",
  questions: [question()],
  meta_count: 0,
  unclear_count: 0,
  mode: "chat",
  kind: "senses",
  round: 1,
  last: "question",
  settled: [],
  fallback: [],
  ...fields,
});

export const asked = (open = clarification(), lead = "") =>
  answered(lead + open.questions.map((each) => each.question).join("\n\n"), { clarification: open, mode: open.mode });

export const office = (id: string, title: string, email?: string) => ({
  id,
  title,
  level: "city",
  holder: null,
  party: null,
  contact: email ? { email } : null,
  source: null,
  source_date: null,
});

export const civicDraft = (fields: Partial<CivicDraft> = {}): CivicDraft => ({
  subject_line: "Fix the buses",
  core_issue: "The buses are late.",
  topics: ["transit"],
  url_slug: "fix-buses",
  voice_sample: "Our buses never come.",
  complaint: "Our buses never come. I lost a job over it.",
  inferred_context: {
    detected_location: "Tulsa, OK",
    detected_scope: "local",
    detected_target_type: "government",
    confidence: 0.9,
    country_code: "US",
    confidences: { location: 1, scope: 1, target_type: 0.7 },
    location_id: "tulsa",
  },
  offices: [office("mayor", "Mayor of Tulsa", "mayor@tulsa.example"), office("council", "Tulsa City Council")],
  notices: [],
  offer_town: false,
  offer_address: null,
  answers: {},
  shown_lines: [],
  unticked: [],
  accepted: false,
  ...fields,
});
