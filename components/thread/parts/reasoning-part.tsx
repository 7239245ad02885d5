import { t } from "@/lib/client/text/t";
import { Spinner } from "../../ui/spinner";
import { Folded } from "./folded";

export function ReasoningPart({ text, isGoing }: { text: string; isGoing: boolean }) {
  return (
    <Folded
      summary={
        <>
          {isGoing && <Spinner />}
          {isGoing ? t("answer.thinking_now") : t("answer.thinking")}
        </>
      }
    >
      <p dir="auto">{text.trim()}</p>
    </Folded>
  );
}
