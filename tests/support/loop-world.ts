import { afterAll, beforeAll } from "vitest";
import { createAnswerRunner } from "@/lib/chat/answers/answer-runner";
import { createChat } from "@/lib/chat/create-chat";
import { isPhrase } from "@/lib/clarification/locales/phrases";
import { noEncoder } from "@/lib/encoder/no-encoder";
import { createGateway } from "@/lib/gateway/create-gateway";
import { clarifierOver } from "@/lib/package/clarifier-over";
import { createRetriever } from "@/lib/retrieval/create-retriever";
import { storeFor } from "@/lib/store/store";
import { createFakeModel } from "./fake-model";
import { sense, where, who } from "./questions";
import { openTestDatabase, silentLogger as logger } from "./test-database";

// The loop with everything learned replaced by a script, so that these tests hold whatever the encoder makes of a reply.

const open = (id, question, more = {}) => ({ ...who, id, question, plain: undefined, ...more });
const options = (...labels) => labels.map((label) => ({ value: label, label }));

/** The questions that each request gets, round by round. */
const ASKED = {
  Mercury: [sense],
  Apple: [{ ...sense, question: "Which Apple do you mean?" }],
  "Convert 50 to euros": [
    { ...sense, id: "currency", question: "From what?", preselected: null, options: options("US dollars", "Pounds") },
  ],
  "What is the minimum wage?": [{ ...where, fact: "place" }],
  "What dose for my child?": [
    open("weight", "How much do they weigh?", { why: "Doses go by weight.", how: "Weigh them, or ask a pharmacist." }),
  ],
  "Plan it": [open("what", "Plan what?"), open("when", "For when?"), open("never", "A third question?")],
  Mercurio: [
    {
      ...sense,
      question: "¿Qué Mercurio?",
      why: "Cada uno es distinto.",
      preselected: null,
      options: options("El planeta", "El elemento"),
    },
  ],
};

const detector = {
  async detect({ message, answered = [] }) {
    const question = ASKED[message]?.[answered.length];
    const scored = { score: question ? 1 : 0, reasons: [], locale: message === "Mercurio" ? "es" : "en" };
    const fallback = { text: "Assuming the usual", alternatives: [] };
    return question
      ? { ...scored, outcome: "ask", kind: "test", question, fallback }
      : { ...scored, outcome: "answer" };
  },
};

const choose = (id, ...selected) => ({ reply: { intent: "OPTION_SELECTED", given: { [id]: { selected } } } });
const only = (intent, more = {}) => ({ reply: { intent }, ...more });
const READINGS = {
  "Australian dollars": choose("currency", 0),
  "is the element toxic?": choose("sense", 1),
  "Tell me about Venus": only("NEW_TOPIC"),
  "which is bigger?": only("META"),
  "what if I can't tell?": only("META"),
  "hang on": only("UNCLEAR", { paused: true }),
  asdf: only("UNCLEAR"),
  "yes please": only("YES"),
  "yes, after I export it": only("YES"),
  "she swallowed the bottle": {
    reply: { intent: "ANSWERED", given: { weight: { text: "she swallowed the bottle" } } },
    urgent: true,
  },
  "Actually I live in Ohio": {
    reply: { intent: "ANSWERED", given: { location: { text: "Actually I live in Ohio" } } },
    span: "Ohio",
  },
};

function read({ questions: [{ id, options }], text }) {
  const index = options.findIndex(({ label }, at) => label === text || String(at + 1) === text);
  if (index >= 0) return choose(id, index);
  if (isPhrase("neither", text)) return { reply: { intent: "NO", neither: true } };
  const kind = ["meta", "skip", "yes", "no"].find((each) => isPhrase(each, text));
  return kind ? only(kind.toUpperCase()) : { reply: { intent: "ANSWERED", given: { [id]: { text } } } };
}

const scriptedCivic = {
  assess: async ({ answers }) => ({
    inferred_context: {},
    questions: answers
      ? []
      : [
          {
            ...sense,
            id: "scope",
            question: "Who should act?",
            preselected: "local",
            options: options("local", "national"),
          },
        ],
    assumptions: [{ text: "Assuming local", alternatives: ["national"] }],
  }),
  resolve: async () => ({ offices: [], notices: [], inferred_context: {} }),
  draft: async ({ complaint }) => ({ subject_line: complaint, core_issue: "" }),
  write: async ({ answers }) => ({ subject_line: `For ${answers?.scope ?? "local"} offices`, core_issue: "" }),
};

/** All that a chat or a gateway needs in order to ask. `recorded` holds what it counted. */
export function scriptedAsking(readings = {}) {
  const script = new Map(Object.entries({ ...READINGS, ...readings }));
  const replies = {
    readCard: async (input) => ({ decidedBy: "script", ...(script.get(input.text) ?? read(input)) }),
  };
  const recorded = [];
  const insights = {
    record: (_owner, _request, event) => void recorded.push(event),
    habits: async () => ({ arm: null, shift: () => 0, favourite() {} }),
  };
  return { detector, replies, insights, recorded, asking: { enabled: true, useLlm: false } };
}

let people = 0;

/** Gives a function that makes a new person, with a fresh model and every way in to the loop. */
export function useLoopWorld(retriever = createRetriever({ encoder: noEncoder, logger })) {
  let database, answers;
  beforeAll(async () => {
    database = await openTestDatabase();
    answers = createAnswerRunner(database, logger);
  });
  afterAll(() => answers.close(0).then(retriever.close).then(database.close));

  return function newPerson(readings = {}, civic = scriptedCivic, tools = undefined) {
    const { recorded, ...asking } = scriptedAsking(readings);
    const model = createFakeModel();
    const deps = {
      model,
      logger,
      ...asking,
      civic,
      retriever,
      answers,
      tools,
    };
    const store = storeFor(database, `person-${++people}`);
    const chat = createChat(deps, store);
    const { signal } = new AbortController();

    async function finished(turn) {
      let last;
      for await (last of (await turn).events({ signal }));
      return last.data;
    }
    let conversation_id;
    async function send(request) {
      const reply = await finished(chat.send({ conversation_id, interactive_mode: true, ...request }));
      conversation_id = reply.conversation_id;
      return reply;
    }

    /** Plays a client that keeps its own transcript. `next` gives what Askback says, or the messages for the model. */
    function overTranscript(next) {
      const messages = [];
      return async (content) => {
        messages.push({ role: "user", content });
        const turn = await next(structuredClone(messages));
        messages.push({ role: "assistant", content: turn.said ?? "A fake answer." });
        return turn;
      };
    }
    async function v1(messages) {
      const before = model.relayed.length;
      const { whole } = await createGateway(deps, store).complete({ messages }, { ask: true, signal });
      return model.relayed.length > before
        ? { sent: model.relayed.at(-1).messages }
        : { said: whole.choices[0].message.content };
    }
    async function explain(messages) {
      let text = "";
      for await (const event of model.stream({ messages })) text += event.text ?? "";
      return text;
    }
    const clarifier = clarifierOver({ detect: detector.detect, replies: asking.replies }, explain);

    /** Each takes typed words, and gives what was `said` back or the messages that were `sent` to the model. */
    const adapters = {
      async page(message) {
        const { content, metadata } = (await send({ message })).message;
        return metadata.task ? { sent: model.requests.at(-1).messages.slice(1) } : { said: content };
      },
      v1: overTranscript(v1),
      package: overTranscript(async (messages) => {
        const step = await clarifier.next(messages);
        return step.type === "say" ? { said: step.text } : { sent: step.messages };
      }),
    };
    return { database, model, recorded, store, chat, clarifier, send, finished, v1, adapters };
  };
}
