import { attempt } from "../../lookups/live";
import type { OfficeRequest } from "../../jurisdictions/resolver";
import { findSeat, type Seat, withContact } from "./members-api";
import { lookUpPostcode, type PostcodeMatch, postcodeOf } from "./postcodes";

const MEMBERS_API = "The UK Parliament's service";

/** The council and the seat of the person's postcode. There is no offline list, so both need live look-ups. */
export async function locatePostcode(
  { address, live }: OfficeRequest,
  notices: string[],
): Promise<{ match?: PostcodeMatch; seat?: Seat }> {
  if (!address) return {};
  const postcode = postcodeOf(address);
  if (!postcode || !live) {
    notices.push(
      postcode
        ? "Switch on live look-ups in Settings to find an MP by postcode."
        : "Give a whole postcode, such as SW1A 1AA, to find your MP.",
    );
    return {};
  }
  const match = await attempt(live, "postcodes.io", notices, () => lookUpPostcode(live, postcode));
  if (match === null) {
    notices.push(`The postcode ${postcode} is unknown or no longer in use. Check it and try again.`);
    return {};
  }

  const by = match?.constituency ? { name: match.constituency } : { postcode };
  const seat = await attempt(live, MEMBERS_API, notices, () => findSeat(live, by));
  if (!seat) return { match };
  const { member } = seat;
  if (!member) notices.push(`The seat of ${seat.name} is vacant.`);
  const reachable = member && (await attempt(live, MEMBERS_API, notices, () => withContact(live, member)));
  return { match, seat: { ...seat, member: reachable ?? member } };
}
