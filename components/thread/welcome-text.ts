import type { ConversationMode } from "@/lib/protocol/conversation";

interface WelcomeText {
  title: string;
  text: string;
  examples: { prompt: string; shows: string }[];
}

export const WELCOME_TEXT: Record<ConversationMode, WelcomeText> = {
  chat: {
    title: "What can I help with?",
    text: "I ask a question back only when the answer depends on it. You can always skip it.",
    examples: [
      { prompt: "Mercury", shows: "A word with several meanings" },
      { prompt: "What is the minimum wage?", shows: "An answer that depends on a place" },
      { prompt: "How do vaccines work?", shows: "Clear already, so nothing to ask" },
      { prompt: "Show my notes", shows: "Something to do in the app" },
    ],
  },
  civic: {
    title: "What needs to change?",
    text: "Describe a problem, and get a subject line and the offices that can act.",
    examples: [
      { prompt: "The buses in Chicago never run on time", shows: "A problem in one city" },
      { prompt: "Rent is out of control", shows: "It could be anywhere" },
      { prompt: "Congress should cap the price of insulin", shows: "A national matter" },
      { prompt: "Tuition hikes are crushing students", shows: "Decided at several levels" },
    ],
  },
};
