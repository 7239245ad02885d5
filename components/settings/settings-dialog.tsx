import { Tabs } from "@base-ui/react/tabs";
import { useQuery } from "@tanstack/react-query";
import {
  Bookmark,
  Cpu,
  Database,
  Landmark,
  MessageCircleQuestion,
  Settings,
  User,
  Users,
  Wrench,
  type LucideIcon,
} from "lucide-react";
import type { ComponentType } from "react";
import { preferencesQuery } from "@/lib/client/queries";
import type { TextKey } from "@/lib/client/text/screen-text";
import { t } from "@/lib/client/text/t";
import { useSession } from "@/lib/client/use-session";
import { useUpdatePreferences } from "@/lib/client/use-update-preferences";
import type { Session } from "@/lib/protocol/session";
import { AccountSettings } from "../accounts/account-settings";
import { PeopleSettings } from "../accounts/people-settings";
import { settingsSection, type SettingsSection } from "../shell/panels";
import { ToolSettings } from "../tools/tool-settings";
import { Dialog } from "../ui/dialog";
import { ErrorNotice } from "../ui/error-notice";
import { Loading } from "../ui/loading";
import { CivicSettings } from "./civic-settings";
import { DataSettings } from "./data-settings";
import { GeneralSettings } from "./general-settings";
import { MemorySettings } from "./memory-settings";
import { ModelSettings } from "./model-settings";
import { QuestionSettings } from "./question-settings";
import type { SectionProps } from "./section";

const SECTIONS: { id: SettingsSection; label: TextKey; icon: LucideIcon; view: ComponentType<SectionProps> }[] = [
  { id: "general", label: "settings.tab.general", icon: Settings, view: GeneralSettings },
  { id: "model", label: "settings.tab.model", icon: Cpu, view: ModelSettings },
  { id: "tools", label: "settings.tab.tools", icon: Wrench, view: ToolSettings },
  { id: "questions", label: "settings.tab.questions", icon: MessageCircleQuestion, view: QuestionSettings },
  { id: "civic", label: "mode.civic", icon: Landmark, view: CivicSettings },
  { id: "memory", label: "settings.tab.memory", icon: Bookmark, view: MemorySettings },
  { id: "data", label: "settings.tab.data", icon: Database, view: DataSettings },
];

const ACCOUNT: (typeof SECTIONS)[number] = {
  id: "account",
  label: "settings.tab.account",
  icon: User,
  view: AccountSettings,
};
const PEOPLE: (typeof SECTIONS)[number] = {
  id: "people",
  label: "settings.tab.people",
  icon: Users,
  view: PeopleSettings,
};

function sectionsFor(session: Session | undefined) {
  if (session?.auth !== "accounts") return SECTIONS;
  return [...SECTIONS, ACCOUNT, ...(session.user?.admin ? [PEOPLE] : [])];
}

export function SettingsDialog({ section }: { section: SettingsSection }) {
  const { data: preferences, error, refetch } = useQuery(preferencesQuery);
  const { data: session } = useSession();
  const { mutate: update } = useUpdatePreferences();
  const sections = sectionsFor(session);
  const waiting = error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;

  return (
    <Dialog title={t("sidebar.settings")} size="lg" onClose={() => settingsSection.set(null)}>
      <Tabs.Root
        value={section}
        onValueChange={settingsSection.set}
        orientation="vertical"
        className="flex min-h-0 grow border-t max-sm:flex-col"
      >
        <Tabs.List
          activateOnFocus
          aria-label={t("settings.tabs")}
          className="grid shrink-0 grid-cols-3 gap-0.5 bg-panel p-2 max-sm:border-b sm:flex sm:w-44 sm:flex-col sm:border-e"
        >
          {sections.map(({ id, label, icon: Icon }) => (
            <Tabs.Tab
              key={id}
              value={id}
              className="flex min-h-9 items-center gap-2 rounded-lg px-2.5 text-sm -outline-offset-2 hover:bg-hover aria-selected:bg-hover aria-selected:font-medium max-sm:justify-center max-sm:px-1"
            >
              <Icon className="size-4 text-muted max-sm:hidden" aria-hidden />
              {t(label)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {sections.map(({ id, view: View }) => (
          <Tabs.Panel
            key={id}
            value={id}
            className="relative min-w-0 grow divide-y overflow-y-auto px-5 -outline-offset-2 *:py-5"
          >
            {preferences && session ? (
              <View preferences={preferences} session={session} update={update} />
            ) : (
              <div>{waiting}</div>
            )}
          </Tabs.Panel>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
