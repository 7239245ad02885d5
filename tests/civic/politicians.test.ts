import { expect, test } from "vitest";
import { type Given, officesFor } from "./offices-for";

const term = (name: string, more: object) => ({ id: name, name, contact: null, ...more });
const rosters = {
  "us-states": [
    term("Gwen Imaginary", { role: "governor", state: "OR" }),
    term("Maisie Makebelieve", { role: "mayor", state: "ME", place: "portland" }),
  ],
  "us-congress": [
    term("Tess Testerly", { type: "sen", state: "TX" }),
    term("Tex Fictional Jr.", { type: "rep", state: "TX", district: 37 }),
    term("Ann Twinned", { type: "rep", state: "CA", district: 1 }),
    term("Bo Twinned", { type: "rep", state: "NY", district: 2 }),
  ],
  "us-executive": [term("Pat Pretend", { type: "prez" })],
};

/** As a reader that does not know the name might take it: for a company, or for a national matter. */
const misread = (party: string, more: Partial<Given> = {}) =>
  officesFor({ topic: "energy", scope: "national", target: "corporate", party, ...more });

test.each<[string, Partial<Given>, string]>([
  ["Abbott", {}, "Governor of Texas"],
  ["Gov. Newsom", {}, "Governor of California"],
  ["newsom", { topic: "rent" }, "Governor of California"],
  ["Texas Governor Greg Abbott", { place: "Houston" }, "Governor of Texas"],
  ["the Trump administration", {}, "President of the United States"],
  ["Vance", {}, "Vice President of the United States"],
  ["the Home Secretary", { topic: "policing" }, "Home Secretary"],
  ["Starmer", {}, "Prime Minister"],
  ["Sir Keir Starmer", { place: "Leeds" }, "Prime Minister"],
  ["the Prime Minister", {}, "Prime Minister"],
  ["Swinney", {}, "First Minister of Scotland"],
  ["Burnham", { place: "Bolton, England" }, "Mayor of Greater Manchester"],
  ["Khan", { place: "Peckham" }, "Mayor of London"],
  ["Johnson", { place: "Chicago" }, "Mayor of Chicago"],
  ["Ted Cruz", {}, "US Senators for Texas"],
  ["the governor", { place: "Denver", scope: "local" }, "Governor of Colorado"],
  ["Governor Unheardof", { place: "Ohio" }, "Governor of Ohio"],
  ["the mayor", {}, "Your mayor"],
])("with no rosters, %s %j is the %s, and no holder is claimed", async (party, more, title) => {
  expect((await misread(party, more)).offices[0]).toMatchObject({ title, holder: null });
});

test.each<[string, Partial<Given>, string, string]>([
  ["Imaginary", {}, "Governor of Oregon", "Gwen Imaginary"],
  ["Mayor Makebelieve", {}, "Mayor of Portland", "Maisie Makebelieve"],
  ["Senator Testerly", { home: "Denver" }, "US Senator for Texas", "Tess Testerly"],
  ["Fictional", {}, "US Representative for TX-37", "Tex Fictional Jr."],
  ["Twinned", { home: "Fresno" }, "US Representative for CA-1", "Ann Twinned"],
  ["Pretend", {}, "President of the United States", "Pat Pretend"],
])("with the rosters, %s %j is the %s", async (party, more, title, holder) => {
  expect((await misread(party, { ...more, rosters })).offices[0]).toMatchObject({ title, holder });
});

test("a governor's name settles the place, the level and the target", async () => {
  expect((await misread("Abbott")).matter).toMatchObject({
    location: { value: { name: "Texas" }, confidence: 0.9 },
    scope: { value: "state", confidence: 0.9 },
    target: { value: "government", confidence: 0.9 },
  });
});

test.each<[string, Partial<Given>]>([
  ["Abbott", { topic: "food_safety" }],
  ["Green", { topic: "housing_repairs", place: "Honolulu" }],
  ["Green", {}],
  ["Abbott", { place: "Ohio" }],
  ["Abbott", { country: "GB", target: "government" }],
  ["the governor", { country: "GB", target: "government" }],
  ["MP Properties", {}],
  ["Trump Organization", {}],
  ["John Lewis", { country: "GB" }],
  ["the president", { target: "institutional", topic: "universities" }],
  ["Twinned", { rosters, target: "government" }],
])("%s %j is not taken for a politician", async (party, more) => {
  expect((await misread(party, more)).matter.politician).toBeUndefined();
});
