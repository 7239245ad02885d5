import type { SavedText, SaveStatus } from "@/lib/client/saving/saved-text";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { TypedPreview } from "./typed-preview";

interface Props {
  text: SavedText;
  conflict: Extract<SaveStatus, { type: "conflict" }>;
}

export function ConflictNotice({ text, conflict: { other } }: Props) {
  return (
    <Notice tone="error">
      <div className="flex flex-col gap-2">
        <p>
          {"key" in other
            ? "This browser also holds another unsaved version, perhaps from another tab:"
            : "Your changes are not saved, because another tab or device saved this version first:"}
        </p>
        <TypedPreview label="The other version" value={other.value} />
        <div className="flex flex-wrap gap-2">
          <Button size="sm" variant="primary" onClick={() => text.resolve("both")}>
            Keep both
          </Button>
          <Button size="sm" onClick={() => text.resolve("mine")}>
            Keep mine
          </Button>
          <Button size="sm" onClick={() => text.resolve("other")}>
            Use the other
          </Button>
        </div>
      </div>
    </Notice>
  );
}
