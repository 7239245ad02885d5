import { READ_CHARS, type Stage } from "../turn";

const CODE =
  /```|[{}]|=>|==|\w\(\)|\w\([\w"'][^()\n]{0,60}\)|<\/\w|\w = \S|:\/\/|^(?:SELECT|INSERT|UPDATE|Traceback) |\w(?:Error|Exception)\b/;

/** Code, several lines or a long text is the answer to an open question. Elsewhere a long text agrees to nothing. */
export const pastedMaterial: Stage = ({ question, text, isLong, takesText, form }) => {
  const start = text.slice(0, READ_CHARS);
  if (question.type === "open" && (isLong || CODE.test(start) || start.split("\n").length > 2))
    return { intent: "ANSWERED", text };
  if (!isLong) return undefined;
  if (form !== "other") return { intent: "NEW_TOPIC" };
  return takesText ? { intent: "ANSWERED", text } : { intent: "UNCLEAR" };
};
