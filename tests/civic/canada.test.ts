import fc from "fast-check";
import { expect, test } from "vitest";
import { TRANSIT } from "@/lib/civic/countries/ca/transit-agencies";
import { findPostalCode } from "@/lib/civic/places/find-postal-code";
import { tokenize } from "@/lib/civic/text/tokenize";
import { firstTwo, type Given } from "./offices-for";
import { about, setUp, titles } from "./set-up";

/** Each complaint is read by the real encoder, and `offices` are the first two that it gets. */
const WORKED: { complaint: string; offices: string[] }[] = [
  {
    complaint: "I take the 29 bus to work in Toronto, and three mornings this week it went past my stop already full.",
    offices: ["Toronto Transit Commission (TTC)", "Mayor of Toronto"],
  },
  {
    complaint:
      "Bonjour. J'habite à Montréal depuis vingt ans, et les nids-de-poule de ma rue n'ont jamais été aussi profonds.",
    offices: ["Mayor of Montréal", "Public works department, Montréal"],
  },
  {
    complaint: "Mon propriétaire veut augmenter mon loyer de 300 $ par mois à Sherbrooke, sans avoir fait de travaux.",
    offices: ["Your landlord or property manager", "Tribunal administratif du logement (TAL)"],
  },
  {
    complaint: "Ma mère a attendu dix-neuf heures à l'urgence à Gatineau. Legault doit régler la crise des hôpitaux.",
    offices: ["Premier of Quebec", "Santé Québec"],
  },
  {
    complaint: "À Laval, l'autobus ne passe plus après 21 h et je ne peux plus rentrer du travail.",
    offices: ["Société de transport de Laval (STL)", "Mayor of Laval"],
  },
  {
    complaint: "Air Canada cancelled our flight home and has refused to pay any compensation for four months.",
    offices: ["Chief executive, Air Canada", "Canadian Transportation Agency"],
  },
  {
    complaint: "Telus put my phone bill up by $25 in the middle of a fixed contract, and nobody will tell me why.",
    offices: ["Chief executive, Telus", "Commission for Complaints for Telecom-television Services (CCTS)"],
  },
  {
    complaint: "We are at M6H 2X1 and my landlord has left us without heat since Monday.",
    offices: ["Your landlord or property manager", "Property standards enforcement, Toronto"],
  },
  {
    complaint: "The CRA has held my tax refund since April, and its phone line hangs up on me every time.",
    offices: ["Canada Revenue Agency (CRA)", "Your MP"],
  },
  {
    complaint:
      "Rents in Ontario are out of reach for my kids. Doug Ford should bring back rent control on new buildings.",
    offices: ["Premier of Ontario", "Your Member of Provincial Parliament (MPP)"],
  },
];

test.each(WORKED)("$complaint", async ({ complaint, offices }) => {
  const { civic } = await setUp();
  expect((await civic.assess(about(complaint))).questions).toEqual([]);
  expect(titles(await civic.resolve(about(complaint))).slice(0, 2)).toEqual(offices);
});

test("a complaint in French gets its letter in French", async () => {
  const { letter } = await (await setUp()).civic.draft(about(WORKED[1].complaint));
  expect(letter).toMatch(/^Madame, Monsieur,\n\nJ'habite à Montréal.*nids-de-poule/);
});

test.each<[Given, string]>([
  [{ topic: "transit", place: "Nepean, Ontario" }, "OC Transpo"],
  [{ topic: "transit", place: "Sherbrooke" }, "Transit agency, Sherbrooke"],
  [{ topic: "other", party: "le premier ministre Carney" }, "Prime Minister of Canada"],
  [{ topic: "parks", place: "Laval, Quebec", party: "la mairesse" }, "Mayor of Laval"],
  [{ topic: "consumer", place: "Toronto", target: "corporate", party: "Ford" }, "Chief executive, Ford"],
])("%j goes first to %s", async (given, title) => {
  expect((await firstTwo({ country: "CA", ...given }))[0]).toBe(title);
});

test.each(Object.entries(TRANSIT))("%s is found under the gazetteer's name for it", async (place, [agency]) => {
  expect((await firstTwo({ country: "CA", topic: "transit", place }))[0]).toBe(agency);
});

const find = (text: string) => findPostalCode(tokenize(text), []);

test.each([
  ["we are in M5V 3L9", "M5V 3L9", "state:CA.08"],
  ["mon code postal est h2x1y4", "H2X 1Y4", "state:CA.10"],
  ["V6B-1A1", "V6B 1A1", "state:CA.02"],
  ["X0A 0H0", "X0A 0H0", "state:CA.14"],
  ["X1A 2L9", "X1A 2L9", "state:CA.13"],
])("%s holds the postal code %s", (text, whole, state) => {
  expect(find(text)).toMatchObject({ country: "CA", whole, state });
});

test.each(["a delay in H1B visas", "D1A 1A1", "M5V. 3L9", "SW1A 1AA"])("%s holds no Canadian postal code", (text) => {
  expect(find(text)?.country).not.toBe("CA");
});

test("every well-formed postal code is found, in a province", () => {
  const codes = fc.stringMatching(/^[ABCEGHJ-NPRSTVXY]\d[ABCEGHJ-NPRSTV-Z] \d[ABCEGHJ-NPRSTV-Z]\d$/);
  fc.assert(
    fc.property(codes, (whole) => {
      expect(find(`I live in ${whole.toLowerCase()}.`)).toMatchObject({
        whole,
        state: expect.stringMatching(/^state:CA\.\d\d$/),
      });
    }),
    { seed: 15, numRuns: 300 },
  );
});
