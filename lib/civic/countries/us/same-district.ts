import { fold } from "../../text/fold";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

/** "Rockingham 03" and "Rockingham 3" have one key, and so have "First Middlesex District" and "1st Middlesex". */
function keyOf(district: string): string {
  return fold(district)
    .split(" ")
    .filter((word) => word !== "district" && word !== "and")
    .map((word) => String(ORDINALS.indexOf(word) + 1 || word).replace(/^0*(\d+)(?:st|nd|rd|th)?/, "$1"))
    .join(" ");
}

/** The members for a district as the Census names it. Idaho's district 18 has the seats 18A and 18B in Open States. */
export function inDistrict<Member extends { district?: string }>(members: Member[], district: string): Member[] {
  const key = keyOf(district);
  const exact = members.filter((member) => keyOf(member.district ?? "") === key);
  return exact.length > 0
    ? exact
    : members.filter((member) => keyOf(member.district ?? "").replace(/(?<=\d)[a-z]$/, "") === key);
}
