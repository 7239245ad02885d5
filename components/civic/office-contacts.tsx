import { Globe, Mail, MapPin, Phone } from "lucide-react";
import { channelsOf, emailOf } from "@/lib/client/civic/letter";
import { mailtoAddress } from "@/lib/client/civic/letter-link";
import { safeUrl } from "@/lib/client/markdown/safe-url";
import { t } from "@/lib/client/text/t";
import type { Channel, Office } from "@/lib/protocol/civic";
import type { CivicDraft } from "@/lib/protocol/civic-draft";

const ICONS = { email: Mail, phone: Phone, url: Globe, address: MapPin };
const PLAIN_NUMBER = /^\+?[\d ().-]{3,30}$/;

function contactBy(channel: Channel, office: Office, draft: CivicDraft): { text: string; href?: string } | undefined {
  const text = channel === "email" ? emailOf(office, draft) : office.contact?.[channel];
  if (!text) return undefined;
  switch (channel) {
    case "email":
      return { text, href: `mailto:${mailtoAddress(text)}` };
    case "phone":
      return { text, href: PLAIN_NUMBER.test(text) ? `tel:${text.replace(/[^\d+]/g, "")}` : undefined };
    case "url": {
      const href = safeUrl(text);
      return href ? { text: t("civic.offices.website"), href } : undefined;
    }
    case "address":
      return { text };
  }
}

/** One button for each way of reaching an office that is in use in its country. */
export function OfficeContacts({ office, draft }: { office: Office; draft: CivicDraft }) {
  return (
    <p className="my-1 flex flex-wrap gap-1.5 empty:hidden">
      {channelsOf(draft).map((channel) => {
        const contact = contactBy(channel, office, draft);
        if (!contact) return null;
        const Icon = ICONS[channel];
        const Tag = contact.href ? "a" : "span";
        return (
          <Tag
            key={channel}
            href={contact.href}
            {...(channel === "url" && { title: contact.href, target: "_blank", rel: "noopener noreferrer" })}
            className="inline-flex min-h-7 items-center gap-1.5 [a&]:rounded-lg [a&]:border [a&]:px-2 [a&]:text-ink [a&]:hover:bg-hover"
          >
            <Icon className="size-3.5 shrink-0 text-muted" aria-hidden />
            {contact.text}
          </Tag>
        );
      })}
    </p>
  );
}
