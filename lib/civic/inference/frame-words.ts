import { listOf, PhraseTable } from "../text/phrase-table";
import { wordSet } from "../text/word-set";

const each = (firsts: string, seconds: string) =>
  listOf(firsts)
    .flatMap((first) => listOf(seconds).map((second) => `${first} ${second}`))
    .join(",");

const CUES = {
  /** Asks for a law, whatever else is said. */
  law: `${each(
    "make it, making it, should be, must be, ought to be, be made",
    "illegal, unlawful, law, the law, a law, a crime, an offence, an offense, a felony, compulsory, mandatory",
  )}, legal requirement, legal duty, legal obligation, legal right, statutory duty, statutory right, criminal offence,
    criminal offense, ${each("change the, pass a, introduce a, bring in a", "law")}`,
  /** These end a demand that opens with "make". */
  outlawed: "illegal, unlawful, a crime, an offence, an offense, punishable, compulsory",
  everyBody: `${each(
    "all, all uk, all us, all public, all state, all local, all primary, all secondary, all high",
    `councils, authorities, schools, hospitals, universities, colleges, police, forces, cities, towns, libraries,
    landlords, employers, care homes, nursing homes, nurseries, prisons`,
  )}, ${each(
    "any, every, each",
    `council, local council, local authority, school, public school, primary school, secondary school, high school,
    hospital, university, college, police force, police officer, police department, city, town, landlord, employer`,
  )}`,
  powers: "powers, the power to, more power, the authority to, stop and search, qualified immunity",
  recognition: `${each("formally, officially, legally", "recognize, recognise, recognized, recognised, honor, honour")},
    ${each("formal, official, legal, national", "recognition, apology")}, posthumous, posthumously, day of remembrance`,
  concession: `bus pass, bus passes, concessionary, railcard, railcards, blue badge, blue badges, free prescriptions,
    prescription charges, free school meals, free childcare, free eye tests, free tv, free bus travel, free travel, free rail travel`,
  regulations: "regulations, regulation, legislation, statute, directive",

  funding: `defund, defunding, stop subsidizing, stop subsidising, ${each(
    "cut, cut off, cutting, stop, end, pull, slash, restore, increase, boost, double, more, better, extra, no, reduce, withdraw",
    "funding, the funding, all funding, public funding, taxpayer funding, funds",
  )}, funding cuts, budget cuts, fully fund, properly fund, underfunded, more money for, taxpayer money, tax dollars`,
  localTax: `${each("council, property, sales, gas, hotel, tourist, school, soda, local, car", "tax, taxes")}, millage`,
  /** Councils set its rate, and Parliament its rules. */
  councilTax: "council tax, business rates",
  /** What only the nation pays for. */
  nationalSpending: `research, science, space, military, army, navy, troops, veterans, war, wars, defense, defence, nuclear,
    foreign, overseas, abroad, border, cure, cancer, disease, act, drug, vaccine, monarchy, royal`,
  /** A change to how a tax works, and not to its rate. */
  overhaul: "abolish, scrap, replace, reform, review, exempt, exemption, system, bands, banding, revalue",
  ownBill: `${each(
    "electric, electricity, power, energy, gas, water, sewer, heating, utility, phone, internet, cable, hospital, medical",
    "bill",
  )}, ${each("my, our", "bill, bills, premium, premiums, paycheck, payslip, hours, shift, shifts, meter, rate, rates")}`,
  houseRule: `dress code, uniform policy, uniform rule, hall pass, hall passes, detentions, lockers, cafeteria,
    canteen, break room, staff room, rota, lunch break, lunch breaks, hallway, hallways, corridor, corridors, in class,
    ${each("the, our, my, this", "school, office, building, classroom, warehouse")}, school rule, school rules`,

  venue: `nightclub, nightclubs, night clubs, clubs, bars, pubs, venues, restaurants, cafes, shops, stores, supermarkets,
    gyms, hotels, casinos, salons, cinemas, theaters, theatres, malls, takeaways, businesses, bouncers, door staff`,
  misconduct: `behaviour, behavior, conduct, discrimination, discriminate, discriminating, discriminatory, racism, racist,
    sexism, sexist, homophobia, homophobic, ableist, harassment, harass, harassing, groping, spiking, bullying, rude,
    overcharge, overcharging, rip off, ripping off, mistreat, mistreating, turn away, turning away, refuse, refusing,
    door policy, door policies, dress codes, profiling, unfair, abuse, abusive, exploit, exploiting, underpay, underpaying`,
};

export type Cue = keyof typeof CUES;

/** One table for each, because a phrase of one cue may overlap another's. */
export const CUE_TABLES = Object.entries(CUES).map(
  ([cue, phrases]) => new PhraseTable(listOf(phrases).map((phrase): [string, Cue] => [phrase, cue as Cue])),
);

/** A sentence that opens with one of these is a demand. */
export const DEMAND_OPENERS = wordSet(`
  ban allow make require introduce legalize legalise abolish repeal revoke rescind recognize recognise declare grant give
  exempt mandate reform amend end scrap let ensure establish create raise lower increase reduce change pass oblige compel
  force stop review reassess reconsider extend expand limit restrict curb remove restore protect keep provide put install
  teach fit equip offer bring strengthen prevent prohibit please formally officially overturn means free
`);
export const DEMAND_WORDS = wordSet("should shouldnt must ought need needs deserve deserves");
export const REPEALS = wordSet("repeal revoke rescind overturn scrap abolish amend");
/** These tie a complaint to the writer's own case or neighbourhood. */
export const OWN_CASE = wordSet("i im ive my me here district county area neighborhood neighbourhood");
