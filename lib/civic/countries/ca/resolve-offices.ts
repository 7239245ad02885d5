import type { Office } from "@/lib/protocol/civic";
import { listed } from "../../jurisdictions/body";
import { office } from "../../jurisdictions/office";
import type { OfficeRequest, ResolvedOffices } from "../../jurisdictions/resolver";
import { type Area, stateOf } from "../../places/area";
import type { Topic } from "../../topics";
import { municipalityOf } from "./municipality-of";

const MEMBERS: Record<string, string> = {
  ON: "Member of Provincial Parliament (MPP)",
  QC: "Member of the National Assembly (MNA)",
  NL: "Member of the House of Assembly (MHA)",
};

const MINISTERS: Partial<Record<Topic, string>> = {
  rent: "housing",
  homelessness: "housing",
  social_housing: "housing",
  rail: "transport",
  air_travel: "transport",
  health_services: "health",
  health_costs: "health",
  justice: "justice",
  rights: "justice",
  policing: "public safety",
  guns: "public safety",
  taxes: "finance",
  banking: "finance",
  telecoms: "industry",
  consumer: "industry",
  immigration: "immigration",
  environment: "the environment",
  veterans: "veterans",
  foreign_policy: "foreign affairs",
};

export const PRIME_MINISTER = listed(
  "federal",
  ["Prime Minister of Canada", "www.pm.gc.ca"],
  "Leads the federal government",
).office;
const MP = listed(
  "federal",
  ["Your MP", "www.ourcommons.ca/members"],
  "Votes on federal laws and takes up cases",
).office;

export const isTerritory = (province: Area | undefined): boolean => ["YT", "NT", "NU"].includes(province?.code ?? "");

export const premierOf = (province: Area | undefined): Office =>
  office(
    "provincial",
    province ? `Premier of ${province.name}` : "Your premier",
    `Leads the ${isTerritory(province) ? "territory" : "province"}'s government`,
  );

export const mayorOf = (city: Area | undefined): Office =>
  office("municipal", city ? `Mayor of ${city.name}` : "Your mayor", "Leads the municipality", city?.id);

function municipalOffices(city: Area | undefined): Office[] {
  const council = city ? `Municipal council of ${city.name}` : "Your municipal council";
  return [mayorOf(city), office("municipal", council, "Sets local bylaws and the budget", city?.id)];
}

function provincialOffices(province: Area | undefined): Office[] {
  const member = province
    ? (MEMBERS[province.code ?? ""] ?? "Member of the Legislative Assembly (MLA)")
    : "member of the provincial legislature";
  return [premierOf(province), office("provincial", `Your ${member}`, "Votes on provincial laws and takes up cases")];
}

function federalOffices(topic: Topic): Office[] {
  const field = MINISTERS[topic];
  return [
    MP,
    ...(field ? [office("federal", `Federal minister for ${field}`, "Leads federal policy on this")] : []),
    PRIME_MINISTER,
  ];
}

/** There is no roster or look-up for Canada, so offices have titles and no holders. */
export function resolveOffices({ scopes, place, topic }: OfficeRequest): Promise<ResolvedOffices> {
  const offices = scopes.flatMap((scope) => {
    if (scope === "local") return municipalOffices(municipalityOf(place));
    if (scope === "state") return provincialOffices(stateOf(place));
    return federalOffices(scope === "international" ? "foreign_policy" : topic);
  });
  return Promise.resolve({ offices, notices: [], place, wantsAddress: false });
}
