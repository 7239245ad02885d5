import { wordSet } from "../../text/word-set";

// These lists only lead from a name to an office. They are never shown as its holder, so a former holder does no harm.

export const PRESIDENTS = "Donald Trump, Joe Biden, Barack Obama";
export const VICE_PRESIDENTS = "JD Vance";

export const GOVERNORS: Record<string, string> = {
  AL: "Kay Ivey",
  AK: "Mike Dunleavy",
  AZ: "Katie Hobbs",
  AR: "Sarah Huckabee Sanders",
  CA: "Gavin Newsom",
  CO: "Jared Polis",
  CT: "Ned Lamont",
  DE: "Matt Meyer",
  FL: "Ron DeSantis",
  GA: "Brian Kemp",
  HI: "Josh Green",
  ID: "Brad Little",
  IL: "JB Pritzker",
  IN: "Mike Braun",
  IA: "Kim Reynolds",
  KS: "Laura Kelly",
  KY: "Andy Beshear",
  LA: "Jeff Landry",
  ME: "Janet Mills",
  MD: "Wes Moore",
  MA: "Maura Healey",
  MI: "Gretchen Whitmer",
  MN: "Tim Walz",
  MS: "Tate Reeves",
  MO: "Mike Kehoe",
  MT: "Greg Gianforte",
  NE: "Jim Pillen",
  NV: "Joe Lombardo",
  NH: "Kelly Ayotte",
  NJ: "Mikie Sherrill, Phil Murphy",
  NM: "Michelle Lujan Grisham",
  NY: "Kathy Hochul, Andrew Cuomo",
  NC: "Josh Stein",
  ND: "Kelly Armstrong",
  OH: "Mike DeWine",
  OK: "Kevin Stitt",
  OR: "Tina Kotek",
  PA: "Josh Shapiro",
  RI: "Dan McKee",
  SC: "Henry McMaster",
  SD: "Larry Rhoden",
  TN: "Bill Lee",
  TX: "Greg Abbott",
  UT: "Spencer Cox",
  VT: "Phil Scott",
  VA: "Abigail Spanberger, Glenn Youngkin",
  WA: "Bob Ferguson, Jay Inslee",
  WV: "Patrick Morrisey",
  WI: "Tony Evers",
  WY: "Mark Gordon",
};

export const MAYORS: Record<string, string> = {
  "New York City, NY": "Zohran Mamdani, Eric Adams",
  "Los Angeles, CA": "Karen Bass",
  "Chicago, IL": "Brandon Johnson",
  "Houston, TX": "John Whitmire",
  "Phoenix, AZ": "Kate Gallego",
  "Philadelphia, PA": "Cherelle Parker",
  "San Francisco, CA": "Daniel Lurie",
  "Boston, MA": "Michelle Wu",
  "Washington, DC": "Muriel Bowser",
  "Denver, CO": "Mike Johnston",
  "Atlanta, GA": "Andre Dickens",
  "Minneapolis, MN": "Jacob Frey",
};

/** Used only until the roster of Congress is downloaded. */
export const SENATORS: Record<string, string> = {
  CA: "Adam Schiff, Alex Padilla",
  GA: "Jon Ossoff, Raphael Warnock",
  IA: "Chuck Grassley",
  KY: "Mitch McConnell",
  MA: "Elizabeth Warren",
  MN: "Amy Klobuchar",
  MO: "Josh Hawley",
  NY: "Chuck Schumer, Kirsten Gillibrand",
  PA: "John Fetterman",
  SD: "John Thune",
  TX: "Ted Cruz, John Cornyn",
  VT: "Bernie Sanders",
};

/** These stand for a politician only with a title, a first name or the politician's own place. */
export const COMMON_SURNAMES = wordSet(`
  adams allen anderson armstrong baker bell brown campbell carter clark collins cox davis dickens evans ferguson gallego garcia gordon
  green hall harris hill jackson james johnson johnston jones kelly king lee lewis little martin meyer miller mills moore murphy nelson parker
  reeves reynolds roberts rogers sanders scott smith stein taylor thomas thompson walker white williams wilson wright wu young
`);

export const ALSO_COMPANIES = wordSet("abbott braun bass");
