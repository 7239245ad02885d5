import { listOf, PhraseTable } from "../text/phrase-table";

/** A field of complaint, with the people who might answer for it. */
export interface Topic {
  name: string;
  /** A private party that could be meant: what to call it in an option, and its role in a list of offices. */
  company?: { label: string; role: string };
  institution?: { label: string; role: string };
  /** What the state's and the nation's part is called, where "policy" would be too vague. */
  stateLabel?: string;
  /** Its lowest level is one institution, and not a town. */
  noLocalGovernment?: boolean;
  /** Where it is usually decided. At "several" levels, a complaint that names no place or body rarely says which. */
  level?: "local" | "several";
  words: string;
}

const TOPICS = [
  {
    name: "housing",
    level: "several",
    company: { label: "The landlord", role: "Your landlord or property manager" },
    words: `rent, rents, rental, rentals, renter, renters, renting, landlord, landlords, tenant, tenants, eviction, evictions,
    evicted, housing, apartment, apartments, lease, mortgage, mortgages, house prices, home prices, airbnbs, leasehold,
    property manager, letting agent, affordable homes, security deposit`,
  },
  {
    name: "homelessness",
    level: "several",
    words: "homeless, homelessness, unhoused, encampment, encampments, rough sleepers, rough sleeping, tents",
  },
  {
    name: "student debt",
    company: { label: "The loan company", role: "Chief executive of your loan servicer" },
    words: "student debt, college debt, student loan, student loans, loan forgiveness",
  },
  {
    name: "higher education",
    level: "several",
    noLocalGovernment: true,
    stateLabel: "The state university system",
    institution: { label: "One university", role: "Head of your university or college" },
    words: `tuition, university, universities, college, colleges, campus, uni, professor, professors, adjuncts, dorm, dorms,
    undergrads, grad students, textbooks, lecturers, dean, financial aid`,
  },
  {
    name: "schools",
    level: "several",
    institution: { label: "One school or its board", role: "Your school's head and its board" },
    words: `school, schools, teacher, teachers, classroom, classrooms, class sizes, curriculum, pupils, homework, principal,
    headteacher, superintendent, kindergarten, recess, education, exams, test scores, reading scores, lunches, school meals, student, lessons, sex ed, special ed, students`,
  },
  {
    name: "childcare",
    company: { label: "The provider", role: "Owner of your childcare provider" },
    words:
      "childcare, child care, daycare, day care, nursery, preschool, parental leave, maternity leave, paternity leave",
  },
  {
    name: "healthcare",
    noLocalGovernment: true,
    company: { label: "The insurer or drug company", role: "Chief executive of your insurer or drug company" },

    words: `healthcare, health care, health insurance,
    medical, nhs, insulin, prescription, prescriptions, medication, cancer,
    mental health, dentist, surgery, medicare, medicaid, vaccine, vaccines, nursing home, care home, therapist, drug prices`,
  },
  {
    name: "hospitals",
    level: "several",
    noLocalGovernment: true,
    institution: { label: "One hospital or clinic", role: "Chief executive of your hospital or clinic" },
    words: `hospital, hospitals, doctor, doctors, nurse, nurses, patient, patients, clinic, !ER, the er, a&e, emergency room,
    ambulance, ambulances, gp, maternity ward, waiting room, specialist`,
  },
  {
    name: "roads",
    level: "local",
    words: `road, roads, pothole, potholes, sidewalk, sidewalks, pavement, pavements, crosswalk, traffic,
    highway, highways, motorway, bridge, intersection, junction, speeding, stop sign, streetlight, streetlights,
    street lights, bike lane, bike lanes, cycle lane, parking, tolls, plow, plows, roadworks, speed limit, drivers,
    street, streets, curb, kerb, speed bumps, red light, roundabout, bypass, footpath, alley, crossing, hydrant, drains`,
  },
  {
    name: "public transport",
    level: "several",
    company: { label: "The operator", role: "Chief executive of the transport operator" },
    words:
      "bus, buses, train, trains, rail, railway, railways, subway, metro, transit, tram, fares, commuters, ferry, public transport",
  },
  {
    name: "air travel",
    noLocalGovernment: true,
    company: { label: "The airline", role: "Chief executive of the airline" },
    words: "airline, airlines, flight, flights, airport, baggage, luggage",
  },
  {
    name: "policing",
    level: "several",
    words: `police, cops, cop, officers, sheriff, crime, crimes, theft, burglary, break ins, stabbings, 911, 999,
    law enforcement, shoplifting, vandalism, gangs`,
  },
  {
    name: "justice",
    words: `prison, prisons, jail, inmates, sentence, sentences, sentencing, court, courts, bail, parole, pardon,
    death penalty, offenders, legal aid, custody, marijuana, cannabis, offence, penalty, penalties, punishment, criminals, clemency`,
  },
  { name: "guns", words: "gun, guns, firearm, firearms, shootings, assault weapons, background checks" },
  {
    name: "work",
    noLocalGovernment: true,
    company: { label: "The employer", role: "Your employer's management" },
    words: `wage, wages, worker, workers, employee, employees, employer, employers, boss, overtime, layoffs, sick leave, sick pay,
    shift, shifts, paycheck, salary, salaries, union busting, unionize, jobs, warehouse, zero hours, workplace, staff`,
  },
  {
    name: "utilities",
    company: { label: "The utility company", role: "Chief executive of your utility" },
    words: `electricity, electric bill, power bill, energy bill, energy bills, gas bill, water bill, water bills, utility,
    utilities, outage, outages, blackouts, power cuts, tap water, drinking water, lead pipes, sewer, power company, rate hike`,
  },
  {
    name: "internet",
    company: { label: "The provider", role: "Chief executive of your provider" },
    words: `internet, broadband, wifi, cell service, phone bill, coverage, signal, net neutrality, social media, privacy,
    encryption, robocalls, isp`,
  },
  {
    name: "environment",
    company: { label: "The polluter", role: "Chief executive of the company responsible" },
    words: `pollution, polluting, climate, emissions, sewage, river, rivers, air quality, smog, fracking, pipeline, plastic,
    plastics, wildlife, forest, forests, toxic, pesticides, fossil fuels, drilling, flooding, floods, wetlands, ocean`,
  },
  {
    name: "waste",
    level: "local",
    words: "trash, garbage, rubbish, bin, bins, litter, recycling, fly tipping, dumping, landfill, rats, graffiti",
  },
  {
    name: "public spaces",
    level: "local",
    words: `park, parks, playground, playgrounds, library, libraries, pool, community center,
    community centre, leisure centre, trees, beach, trail, toilets, restrooms, lido, allotments, skate park, senior center, youth centre, cemetery`,
  },
  {
    name: "planning",
    company: { label: "The developer", role: "Chief executive of the developer" },
    words:
      "zoning, rezoning, developer, developers, planning permission, permit, permits, subdivision, green belt, construction",
  },
  {
    name: "taxes",
    words: "tax, taxes, road tax, taxation, taxed, taxpayers, irs, hmrc, vat, tariffs, budget, deficit",
  },
  {
    name: "benefits",
    words: `benefits, welfare, pension, pensions, social security, disability, disabled, food stamps,
    universal credit, unemployment, poverty, carers, retirement`,
  },
  {
    name: "immigration",
    words: `immigration, immigrant, immigrants, visa, visas, asylum, deport, deportation, deportations, border,
    citizenship, refugees, green card, migrants, passport, passports`,
  },
  {
    name: "elections",
    words:
      "election, elections, vote, voting, voter, voters, ballot, ballots, gerrymandering, term limits, referendum, polling",
  },
  { name: "veterans", words: "veteran, veterans, armed forces, soldiers, troops, military" },
  {
    name: "animal welfare",
    words: "animal, animals, dog, dogs, cat, cats, pets, puppy, hunting, cruelty, horses, wolves",
  },
  {
    name: "associations",
    words: `hoa, homeowners association, condo board, co op board, my union, our union, union dues, dues,
    little league, our club, our church, my church, pta, charity, nonprofit, tenants association`,
  },
  {
    name: "consumer rights",
    noLocalGovernment: true,
    company: { label: "The company", role: "Chief executive of the company" },
    words: `refund, overcharged, subscription, overdraft, bank, banks, credit card, junk fees, hidden fees, warranty, customer,
    customers, insurance, premiums, groceries, grocery, price gouging, scam, scams`,
  },
] as const satisfies Topic[];

export type TopicName = (typeof TOPICS)[number]["name"];
export type KnownTopic = Topic & { name: TopicName };

export const TOPIC_TABLE = new PhraseTable(
  TOPICS.flatMap((topic) => listOf(topic.words).map((phrase): [string, KnownTopic] => [phrase, topic])),
);
