import type { Office } from "@/lib/protocol/civic";
import type { Area } from "../places/area";
import { office } from "./office";

/** A body's name, with any short name in brackets, and its home page without "https://". */
export type Listing = readonly [name: string, site?: string];

/** An agency, a utility, a regulator or the like: an office that is not elected. */
export interface Body {
  office: Office;
  /** It is a department of the town's own government, so the mayor or council is listed before it. */
  isDepartment?: boolean;
  /** It is only a role, which a place would turn into a name. */
  needsPlace?: boolean;
}

/** Undefined where the place has no such body. */
export type FindBody = (place: Area | null) => Body | undefined;

/** The bodies that deal with one topic, best first at each level of government. */
export interface Remit {
  local?: FindBody[];
  state?: FindBody[];
  national?: FindBody[];
  /** Those that oversee a company or an institution. Without it, the lowest level's bodies are taken. */
  regulators?: FindBody[];
  /** The one that provides the service, and so is meant by "the water company" or "the school". */
  provider?: FindBody;
}

export function listed(level: string, [name, site]: Listing, why: string, key = ""): Body {
  const link = site && { contact: { url: `https://${site}` }, source: "Askback's own list" };
  return { office: { ...office(level, name, why, key), ...link } };
}

/** A body that is the same all over the country. */
export const everywhere =
  (level: string, listing: Listing, why: string): FindBody =>
  () =>
    listed(level, listing, why);

/** A body whose name is not known: "Housing code enforcement, Tacoma", or with no area "… in your town". */
export function role(level: string, name: string, why: string, where: Area | string, site?: string): Body {
  if (typeof where === "string") return { ...listed(level, [`${name} in your ${where}`], why), needsPlace: true };
  return listed(level, [`${name}, ${where.name}`, site], why, where.id);
}

export const asDepartment =
  (find: FindBody): FindBody =>
  (place) => {
    const body = find(place);
    return body && { ...body, isDepartment: true };
  };
