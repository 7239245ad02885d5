import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { request, requestJson } from "@/lib/client/request";
import { t } from "@/lib/client/text/t";
import type { Person } from "@/lib/protocol/accounts";
import { Section, type SectionProps } from "../settings/section";
import { ErrorNotice } from "../ui/error-notice";
import { Switch } from "../ui/switch";
import { Invitations } from "./invitations";
import { PersonRow } from "./person-row";

export function PeopleSettings({ session }: SectionProps) {
  const client = useQueryClient();
  const { data, error, refetch } = useQuery({
    queryKey: ["users"],
    queryFn: () => requestJson<{ users: Person[] }>("/api/admin/users"),
  });
  const signUp = useMutation({
    mutationFn: (open: boolean) => request("/api/admin/sign-up", { method: "PUT", body: { open } }),
    onSuccess: () => client.invalidateQueries({ queryKey: ["session"] }),
  });

  return (
    <>
      <Switch
        label={t("settings.people.sign_up")}
        hint={t("settings.people.sign_up_hint")}
        checked={session.sign_up_open}
        onChange={signUp.mutate}
      />
      <Invitations />
      <Section title={t("settings.people.title")}>
        <ErrorNotice error={error} onRetry={refetch} />
        <ul className="divide-y rounded-xl border text-sm empty:hidden">
          {data?.users.map((person) => (
            <PersonRow key={person.id} person={person} onChanged={refetch} />
          ))}
        </ul>
      </Section>
    </>
  );
}
