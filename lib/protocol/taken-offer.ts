import type { Answer } from "./clarification";
import type { Metadata } from "./message";

/** The detail that an answer was written with, if it is the branch that a tap on its offer made. */
export const takenOffer = ({ offer, task }: Metadata): Answer | undefined =>
  task?.mode === "chat" ? task.answers.find(({ question }) => question.id === offer?.question.id) : undefined;
