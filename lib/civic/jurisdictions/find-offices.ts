import type { Office, Scope } from "@/lib/protocol/civic";
import type { Resolution } from "../civic";
import { packOf } from "../countries/packs";
import { isBelowNational } from "../inference/reading";
import { type Area, stateOf } from "../places/area";
import { findPostalCode } from "../places/find-postal-code";
import { tokenize } from "../text/tokenize";
import type { Topic } from "../topics";
import { listed } from "./body";
import { bodiesAt, publicBodies, regulators } from "./find-bodies";
import { governs } from "./find-officeholder";
import type { Matter } from "./matter";
import { privateOffices } from "./private-offices";
import { publicOffices } from "./public-offices";
import { isCalled, type Party, readParty } from "./read-party";
import type { OfficeRequest } from "./resolver";
import { resolverFor } from "./resolvers";

interface Surroundings extends Pick<OfficeRequest, "address" | "today" | "atlas" | "rosters" | "live"> {
  /** The person chose the place, so it says where they are and not only what the complaint is about. */
  placeWasChosen: boolean;
}
type Found = Pick<Resolution, "offices" | "notices" | "offer_town" | "offer_address">;

/** Services that people call national, though a body close to them provides each. */
const PROVIDED_LOCALLY: Topic[] = ["health_services", "water", "transit", "unemployment", "driver_services"];

const namedPlace = ({ location: { value: area }, country }: Matter) =>
  area?.country === country && area.level !== "country" ? area : null;

/** Where the problem is: the place that is named, or that a postal code lies in, or else the writer's own. */
function problemPlace(matter: Matter, { atlas, address }: Surroundings): Area | null {
  const named = namedPlace(matter);
  const code = matter.postalCode ?? findPostalCode(tokenize(address ?? ""), []);
  const coded = code?.country === matter.country ? atlas.gazetteer.byId(code.town ?? code.state ?? "") : undefined;
  const widest = named ?? coded;
  if (widest?.level !== "state") return widest ?? matter.home;
  return [coded, matter.home].find((area) => area?.state === widest) ?? widest;
}

/** National representatives answer to their own voters, wherever the problem is. */
function votersPlace(matter: Matter, { placeWasChosen }: Surroundings): Area | null {
  return placeWasChosen ? namedPlace(matter) : (matter.home ?? namedPlace(matter));
}

/** The body in a pack's tables that the party is, whatever the topic. */
function namedBody(party: Party, country: string, place: Area | null): Office | undefined {
  const pack = packOf(country);
  const finders = Object.values(pack?.remits ?? {}).flatMap((remit) =>
    [remit.local, remit.state, remit.national, remit.regulators].flatMap((finders) => finders ?? []),
  );
  const company = pack?.companies?.find(([name]) => isCalled(name, party));
  const body = bodiesAt(finders, place).find(({ office }) => isCalled(office.title, party));
  return (body ?? (company && listed("organization", company, "Named in the complaint")))?.office;
}

function forOrganization(
  matter: Matter,
  kind: Parameters<typeof privateOffices>[0],
  surroundings: Surroundings,
): Found {
  const { country, topic, politician } = matter;
  const remit = packOf(country)?.remits[topic] ?? {};
  const place = problemPlace(matter, surroundings);
  const party = readParty(politician ? null : matter.party, country);
  // A club or a union is not overseen by those who oversee the topic's businesses.
  const overseers = kind === "other" && topic !== "social_housing" ? [] : regulators(remit, place);
  const found = { named: namedBody(party, country, place), provider: remit.provider?.(place), regulators: overseers };
  const offer_town = overseers.some(({ needsPlace }) => needsPlace);
  return { offices: privateOffices(kind, topic, party, found), notices: [], offer_town, offer_address: null };
}

async function forGovernment(matter: Matter, scopes: Scope[], surroundings: Surroundings): Promise<Found> {
  const {
    country,
    topic,
    politician,
    scope: { value: scope },
  } = matter;
  const resolver = resolverFor(country);
  const isNational = !isBelowNational(scope);
  const {
    offices: elected,
    notices,
    place,
    wantsAddress,
  } = await resolver.resolveOffices({
    ...surroundings,
    scopes,
    place: isNational ? votersPlace(matter, surroundings) : problemPlace(matter, surroundings),
    topic,
    party: matter.party,
  });

  const remit = packOf(country)?.remits[topic] ?? {};
  const nearby = scope === "national" && PROVIDED_LOCALLY.includes(topic) && !politician ? namedPlace(matter) : null;
  const bodies = nearby
    ? publicBodies(remit, nearby.level === "state" ? "state" : "local", nearby)
    : publicBodies(remit, scope, place);
  const party = readParty(matter.party, country);
  // Once the person has moved the level or the place, the politician may have nothing to do with it.
  const holder = politician?.holder;
  const stands =
    holder && (holder.scope === "national" ? isNational : holder.scope === scope) && governs(holder, place);
  const seat = stands ? (elected.find(({ id }) => id === holder.office.id) ?? holder.office) : undefined;
  const named = seat ?? namedBody(party, country, place);

  const lacksTown = !place || (scopes.includes("local") && place === stateOf(place));
  const { districtFrom } = resolver.getDeliveryCapabilities();
  return {
    offices: publicOffices(party, { named, titleWord: politician?.titleWord, elected, bodies, isNational }),
    notices: [...new Set(notices)],
    offer_town: elected.length > 0 && lacksTown && scopes.some(isBelowNational),
    offer_address: wantsAddress ? districtFrom[surroundings.live ? "live" : "offline"] : null,
  };
}

/** Who can act on a matter, best first. `scopes` are the levels of government that are wanted, lowest first. */
export async function findOffices(
  matter: Matter,
  scopes: Scope[],
  surroundings: Surroundings,
): Promise<Omit<Resolution, "inferred_context">> {
  const missing = new Map<string, string>();
  const rosters: OfficeRequest["rosters"] = {
    async read(roster) {
      const copy = await surroundings.rosters.read(roster);
      if (!copy) missing.set(roster.id, roster.name);
      return copy;
    },
  };
  const kind = matter.target.value;
  const found =
    kind === "government"
      ? await forGovernment(matter, scopes, { ...surroundings, rosters })
      : forOrganization(matter, kind, surroundings);
  return {
    ...found,
    offices: found.offices.filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at),
    channels: resolverFor(matter.country).getDeliveryCapabilities().channels,
    missing_rosters: [...missing].map(([id, name]) => ({ id, name })),
  };
}
