import { ImageIcon } from "lucide-react";
import { useState } from "react";
import { safeUrl } from "@/lib/client/markdown/safe-url";
import { t } from "@/lib/client/text/t";
import { Button } from "../ui/button";
import { ExternalLink } from "../ui/external-link";

/** Loading an image tells its host about the reader, and its address can carry the chat away. So it takes a click. */
export function RemoteImage({ src, alt }: { src?: string; alt?: string }) {
  const url = safeUrl(src, ["http:", "https:"]);
  const [allowed, setAllowed] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  const name = alt || t("markdown.image");
  if (!url) return alt;
  if (hasFailed) return <ExternalLink href={url}>{t("markdown.image_failed", { name })}</ExternalLink>;
  if (allowed === url) {
    return (
      // eslint-disable-next-line @next/next/no-img-element -- the server must not fetch addresses that a model wrote
      <img
        src={url}
        alt={name}
        referrerPolicy="no-referrer"
        onError={() => setFailed(true)}
        className="max-h-128 rounded-xl"
      />
    );
  }
  return (
    <Button
      size="sm"
      title={url}
      onClick={(event) => {
        // The image may be inside a link.
        event.preventDefault();
        setAllowed(url);
      }}
    >
      <ImageIcon aria-hidden />
      {t("markdown.load_image", { host: new URL(url).host })}
      {alt && <span className="truncate font-normal text-muted">{alt}</span>}
    </Button>
  );
}
