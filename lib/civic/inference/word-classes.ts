import { listOf, PhraseTable } from "../text/phrase-table";

/** Words that lean the same way. The classifier learns a weight for each class, which covers words that it never saw. */
const CLASSES = {
  national: `national, nation, nations, country, citizens, citizen, constitutional, unconstitutional, act, bill, legal, legally,
    compulsory, mandatory, statutory, requirement, official, officially, register, registry, database, inquiry, debate,
    administration, department, secretary, minister, agency, commission, treasury, sovereignty, independence, monarchy,
    royal, queen, flag, anthem, currency, dollar, coin, banknote, stamp, census, holiday, awareness, honor, honour, medal,
    knighthood, posthumous, proclaim, impeach, resign, nominate, appoint, treason, terrorism, terrorists, extremism,
    surveillance, spying, classified, whistleblower, nuclear, weapons, missile, drones, army, navy, marines, air force,
    defense, defence, space, mars, science, research, patent, patents, copyright, censorship, free speech, broadcast,
    television, tv, advertising, adverts, labelling, labeling, labels, import, imports, export, exports, trade, tariff,
    economy, inflation, interest rates, bailout, wall street, corporations, manufacturers, industry, companies, firms,
    monopoly, lobbying, lobbyists, campaign finance, income tax, duty, allowance, tax credits, subsidy, bursary, grants,
    disease, syndrome, disorder, diabetes, autism, epilepsy, dementia, screening, treatment, drug, drugs, medicine, organ,
    abortion, contraception, euthanasia, marriage, divorce, adoption, gender, transgender, lgbt, gay, religion,
    religious, discrimination, hate crime, rape, abuse, abusers, paedophiles, trafficking, slavery, tobacco, cigarettes,
    alcohol, gambling, pornography, gmo, gmos, sugar, additives, farming, farmers, fishing, slaughter, ivory, fur,
    endangered, species, whales, bees, carbon, renewable, coal, oil, solar, driving test, driving licence, motorists,
    vehicles, legal age, age limit, minimum wage, living wage, self employed, foreign, overseas, abroad`,
  local: `neighborhood, neighbourhood, block, corner, downtown, town, village, borough, parish, estate, suburb, subdivision,
    cul de sac, lane, avenue, town centre, city centre, high street, main street, square, market, seafront, promenade,
    pier, harbour, canal, towpath, creek, ditch, pond, lake, meadow, common, green, playing field, playing fields,
    recreation ground, ball field, bench, benches, fence, hedge, verge, weeds, grass, leaves, snow, ice, gritting, lamp,
    streetlamp, lighting, signal, sign, signs, meter, meters, towed, ticket, wardens, bollards, manhole, sinkhole, drain,
    drainage, gutter, water main, puddle, mosquitoes, stray, strays, noise, barking, nuisance, loitering, vacant,
    abandoned, derelict, blight, demolition, demolish, planning application, bus stop, station, fire station, depot,
    car park, garage, underpass, overpass, footbridge, tunnel, stadium, theatre, hall, statue, mural, festival, parade,
    nearby, next door, our area, round here, around here, down the road, 311`,
  personal: `i, im, ive, me, my, mom, mum, dad, mother, father, son, daughter, wife, husband, grandma, waited, called, told,
    yesterday, today, tonight, last week, this week, again, hours, weeks, months`,
  universal: "all, every, everyone, any, anyone, people, those, who",
};

export const WORD_CLASS_TABLE = new PhraseTable(
  Object.entries(CLASSES).flatMap(([name, words]) => listOf(words).map((word): [string, string] => [word, name])),
);
