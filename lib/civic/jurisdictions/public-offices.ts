import type { Office } from "@/lib/protocol/civic";
import { fold } from "../text/fold";
import type { Body } from "./body";
import { office } from "./office";
import type { Party } from "./read-party";

interface Found {
  /** The office or body that the complaint names. */
  named: Office | undefined;
  /** The word in the title of the elected office that it blames, such as "mayor". */
  titleWord: string | undefined;
  /** Lowest level first. */
  elected: Office[];
  bodies: Body[];
  isNational: boolean;
}

/** A name with one of these in it is a public body's, and no person's. */
const PUBLIC_BODY = /\b(?:Agency|Authority|Board|Bureau|Commission|Department|District|Ministry|Police|Trust)\b/;

/** A public body that the complaint names and no table has. It is listed as it was written. */
function unlistedBody({ name, known }: Party): Office | undefined {
  const isBody = known ? known.kind === "government" : PUBLIC_BODY.test(name ?? "") && name?.includes(" ");
  return name && isBody ? office("organization", name, "Named in the complaint") : undefined;
}

/** Whoever is named comes first. Then a body with a job of its own leads, and otherwise the nearest elected office. */
export function publicOffices(party: Party, { named, titleWord, elected, bodies, isNational }: Found): Office[] {
  const blamed = elected.filter(({ title }) => titleWord && ` ${fold(title)} `.includes(` ${titleWord} `));
  const first = named ?? (titleWord ? undefined : unlistedBody(party));
  const agencies = bodies.map((body) => body.office);
  const blamesElected = titleWord !== undefined || party.known?.kind === "seat";

  // Keep the national lawmakers together in the list, ahead of an agency, which cannot make a law.
  if (blamesElected && isNational) return [...(first ? [first] : []), ...blamed, ...elected, ...agencies];
  const [nearest, ...others] = [...blamed, ...elected];
  const electedLeads = blamesElected || isNational || bodies[0]?.isDepartment || bodies[0]?.needsPlace;
  const rest = electedLeads ? [nearest, agencies[0], ...others, ...agencies] : [...agencies, ...elected];
  return [first, ...rest].filter((found) => found !== undefined);
}
