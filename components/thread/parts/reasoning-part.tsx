import { Spinner } from "../../ui/spinner";
import { Folded } from "./folded";

export function ReasoningPart({ text, isGoing }: { text: string; isGoing: boolean }) {
  return (
    <Folded
      summary={
        <>
          {isGoing && <Spinner />}
          {isGoing ? "Thinking…" : "Thinking"}
        </>
      }
    >
      <p dir="auto">{text.trim()}</p>
    </Folded>
  );
}
