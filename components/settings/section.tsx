import type { ReactNode } from "react";
import type { Preferences, VersionedPreferences } from "@/lib/protocol/preferences";
import type { Session } from "@/lib/protocol/session";

/** What every tab of the settings is given. */
export interface SectionProps {
  preferences: VersionedPreferences;
  session: Session;
  update: (change: Partial<Preferences>) => void;
}

export function Section({ title, text, children }: { title: string; text?: ReactNode; children?: ReactNode }) {
  return (
    <section className="flex flex-col gap-3">
      <div>
        <h3 className="text-sm font-medium">{title}</h3>
        {text && <p className="text-[0.8125rem] wrap-anywhere text-muted">{text}</p>}
      </div>
      {children}
    </section>
  );
}
