import { everywhere, type FindBody, listed, type Listing } from "../../../jurisdictions/body";
import { stateOf } from "../../../places/area";

const wholeUk = (name: string, site: string, why: string) => everywhere("parliament", [name, site], why);
const onGovUk = (slug: string) => `www.gov.uk/government/organisations/${slug}`;

/** A body that differs by nation. With no place, England's is taken. A nation that is left out has none. */
const byNation =
  (why: string, bodies: Partial<Record<"ENG" | "SCT" | "WLS" | "NIR", Listing>>): FindBody =>
  (place) => {
    const nation = stateOf(place)?.code ?? "ENG";
    const listing = Object.entries(bodies).find(([code]) => code === nation)?.[1];
    return listing && listed(listing === bodies.ENG ? "parliament" : "devolved", listing, why);
  };

/** One body for Great Britain, and another or none for Northern Ireland. */
const inBritain = (why: string, britain: Listing, NIR?: Listing) =>
  byNation(why, { ENG: britain, SCT: britain, WLS: britain, NIR });

const OFWAT: Listing = ["Ofwat", "www.ofwat.gov.uk"];
const CCW: Listing = ["Consumer Council for Water (CCW)", "www.ccw.org.uk"];
const PRISONS: Listing = ["HM Prison and Probation Service (HMPPS)", onGovUk("hm-prison-and-probation-service")];
const FSA: Listing = ["Food Standards Agency (FSA)", "www.food.gov.uk"];
const UTILITY_REGULATOR: Listing = ["Utility Regulator, Northern Ireland", "www.uregni.gov.uk"];
const CONSUMER_COUNCIL: Listing = ["Consumer Council for Northern Ireland", "www.consumercouncil.org.uk"];
const INFRASTRUCTURE: Listing = ["Department for Infrastructure (DfI)", "www.infrastructure-ni.gov.uk"];
const COMMUNITIES: Listing = ["Department for Communities (DfC)", "www.communities-ni.gov.uk"];
const TRANSPORT_SCOTLAND: Listing = ["Transport Scotland", "www.transport.gov.scot"];
const TRANSPORT_FOR_WALES: Listing = ["Transport for Wales (TfW)", "tfw.wales"];
const TRANSLINK: Listing = ["Translink", "www.translink.co.uk"];
const OMBUDSMEN = {
  SCT: ["Scottish Public Services Ombudsman (SPSO)", "www.spso.org.uk"],
  WLS: ["Public Services Ombudsman for Wales", "www.ombudsman.wales"],
  NIR: ["Northern Ireland Public Services Ombudsman (NIPSO)", "www.nipso.org.uk"],
} satisfies Record<string, Listing>;
const IF_UNSETTLED = "Decides complaints that are not put right";

export const national = {
  healthService: byNation("Oversees the NHS in the nation", {
    ENG: ["NHS England", "www.england.nhs.uk"],
    SCT: ["Health Secretary, Scottish Government", "www.gov.scot"],
    WLS: ["Health Secretary, Welsh Government", "www.gov.wales"],
    NIR: ["Department of Health, Northern Ireland", "www.health-ni.gov.uk"],
  }),
  healthOmbudsman: byNation(IF_UNSETTLED, {
    ENG: ["Parliamentary and Health Service Ombudsman (PHSO)", "www.ombudsman.org.uk"],
    ...OMBUDSMEN,
  }),
  housingOmbudsman: byNation(IF_UNSETTLED, {
    ENG: ["Housing Ombudsman", "www.housing-ombudsman.org.uk"],
    ...OMBUDSMEN,
  }),
  careInspectors: byNation("Inspects care services", {
    ENG: ["Care Quality Commission (CQC)", "www.cqc.org.uk"],
    SCT: ["Care Inspectorate", "www.careinspectorate.com"],
    WLS: ["Care Inspectorate Wales (CIW)", "www.careinspectorate.wales"],
    NIR: ["Regulation and Quality Improvement Authority (RQIA)", "www.rqia.org.uk"],
  }),
  careOmbudsman: byNation(IF_UNSETTLED, {
    ENG: ["Local Government and Social Care Ombudsman", "www.lgo.org.uk"],
    ...OMBUDSMEN,
  }),
  schoolInspectors: byNation("Inspects schools and nurseries", {
    ENG: ["Ofsted", onGovUk("ofsted")],
    WLS: ["Estyn", "www.estyn.gov.wales"],
  }),
  universities: byNation("Reviews students' complaints", {
    ...OMBUDSMEN,
    ENG: ["Office of the Independent Adjudicator (OIA)", "www.oiahe.org.uk"],
    WLS: ["Office of the Independent Adjudicator (OIA)", "www.oiahe.org.uk"],
  }),
  landlords: byNation("Deals with private landlords' conduct", {
    SCT: ["First-tier Tribunal for Scotland, Housing and Property Chamber", "www.housingandpropertychamber.scot"],
    WLS: ["Rent Smart Wales", "www.rentsmart.gov.wales"],
  }),
  waterRegulator: byNation("Regulates the water industry", {
    ENG: OFWAT,
    WLS: OFWAT,
    SCT: ["Water Industry Commission for Scotland (WICS)", "wics.scot"],
    NIR: UTILITY_REGULATOR,
  }),
  waterComplaints: byNation("Takes up customers' complaints", {
    ENG: CCW,
    WLS: CCW,
    SCT: OMBUDSMEN.SCT,
    NIR: CONSUMER_COUNCIL,
  }),
  environment: byNation("Acts on pollution and flood risk", {
    ENG: ["Environment Agency", onGovUk("environment-agency")],
    SCT: ["Scottish Environment Protection Agency (SEPA)", "www.sepa.org.uk"],
    WLS: ["Natural Resources Wales (NRW)", "naturalresources.wales"],
    NIR: ["Northern Ireland Environment Agency (NIEA)", "www.daera-ni.gov.uk"],
  }),
  highways: byNation("Runs the motorways and trunk roads", {
    ENG: ["National Highways", "nationalhighways.co.uk"],
    SCT: TRANSPORT_SCOTLAND,
    WLS: ["Transport Secretary, Welsh Government", "www.gov.wales"],
    NIR: INFRASTRUCTURE,
  }),
  railways: byNation("Runs or funds the railway", {
    ENG: ["Department for Transport (DfT)", onGovUk("department-for-transport")],
    SCT: ["ScotRail", "www.scotrail.co.uk"],
    WLS: TRANSPORT_FOR_WALES,
    NIR: TRANSLINK,
  }),
  publicTransport: byNation("Runs or funds public transport", {
    SCT: TRANSPORT_SCOTLAND,
    WLS: TRANSPORT_FOR_WALES,
    NIR: TRANSLINK,
  }),
  prisons: byNation("Runs the prisons", {
    ENG: PRISONS,
    WLS: PRISONS,
    SCT: ["Scottish Prison Service", "www.sps.gov.uk"],
    NIR: ["Department of Justice, Northern Ireland", "www.justice-ni.gov.uk"],
  }),
  food: byNation("Regulates food safety", {
    ENG: FSA,
    WLS: FSA,
    NIR: FSA,
    SCT: ["Food Standards Scotland", "www.foodstandards.gov.scot"],
  }),
  scottishBenefits: byNation("Pays Scotland's own disability and family benefits", {
    SCT: ["Social Security Scotland", "www.socialsecurity.gov.scot"],
  }),
  irishRoads: byNation("Runs the roads, street lights and drainage", { NIR: INFRASTRUCTURE }),
  irishSchools: byNation("Runs the school system", { NIR: ["Education Authority", "www.eani.org.uk"] }),
  irishHousing: byNation("Runs public housing and help for the homeless", {
    NIR: ["Northern Ireland Housing Executive (NIHE)", "www.nihe.gov.uk"],
  }),
  irishRates: byNation("Collects the rates", { NIR: ["Land & Property Services", "www.finance-ni.gov.uk"] }),
  energyRegulator: inBritain("Regulates energy suppliers", ["Ofgem", "www.ofgem.gov.uk"], UTILITY_REGULATOR),
  energyOmbudsman: inBritain(IF_UNSETTLED, ["Energy Ombudsman", "www.energyombudsman.org"], CONSUMER_COUNCIL),
  railRegulator: inBritain("Regulates the railways", ["Office of Rail and Road (ORR)", "www.orr.gov.uk"]),
  railOmbudsman: inBritain(IF_UNSETTLED, ["Rail Ombudsman", "www.railombudsman.org"], CONSUMER_COUNCIL),
  buses: inBritain(
    "License bus operators",
    ["Traffic Commissioners", onGovUk("traffic-commissioners")],
    INFRASTRUCTURE,
  ),
  licences: inBritain(
    "Issues licences and registers vehicles",
    ["Driver and Vehicle Licensing Agency (DVLA)", onGovUk("driver-and-vehicle-licensing-agency")],
    ["Driver and Vehicle Agency (DVA)", "www.nidirect.gov.uk"],
  ),
  drivingTests: inBritain("Runs driving tests and MOTs", [
    "Driver and Vehicle Standards Agency (DVSA)",
    onGovUk("driver-and-vehicle-standards-agency"),
  ]),
  benefits: inBritain(
    "Pays benefits and the State Pension",
    ["Department for Work and Pensions (DWP)", onGovUk("department-for-work-pensions")],
    COMMUNITIES,
  ),
  workDisputes: inBritain(
    "Helps to settle disputes at work",
    ["Acas", "www.acas.org.uk"],
    ["Labour Relations Agency", "www.lra.org.uk"],
  ),
  equality: inBritain(
    "Enforces equality law",
    ["Equality and Human Rights Commission (EHRC)", "www.equalityhumanrights.com"],
    ["Equality Commission for Northern Ireland", "www.equalityni.org"],
  ),
  ofcom: wholeUk("Ofcom", "www.ofcom.org.uk", "Regulates phones, broadband, post and media"),
  telecomsOmbudsman: wholeUk(
    "Communications Ombudsman",
    "www.commsombudsman.org",
    "Decides complaints about many providers",
  ),
  royalMail: everywhere("organization", ["Royal Mail", "www.royalmail.com"], "Delivers the post"),
  financialOmbudsman: wholeUk("Financial Ombudsman Service", "www.financial-ombudsman.org.uk", IF_UNSETTLED),
  fca: wholeUk("Financial Conduct Authority (FCA)", "www.fca.org.uk", "Regulates banks, lenders and insurers"),
  cma: wholeUk(
    "Competition and Markets Authority (CMA)",
    onGovUk("competition-and-markets-authority"),
    "Acts against unfair business across a market",
  ),
  aviation: wholeUk("Civil Aviation Authority (CAA)", "www.caa.co.uk", "Regulates airlines and airports"),
  hmrc: wholeUk("HM Revenue & Customs (HMRC)", onGovUk("hm-revenue-customs"), "Collects taxes"),
  visas: wholeUk(
    "UK Visas and Immigration (UKVI)",
    onGovUk("uk-visas-and-immigration"),
    "Decides visa and asylum applications",
  ),
  passports: wholeUk("HM Passport Office", onGovUk("hm-passport-office"), "Issues passports"),
  studentLoans: wholeUk("Student Loans Company (SLC)", onGovUk("student-loans-company"), "Runs student loans"),
  pensionsOmbudsman: wholeUk("Pensions Ombudsman", "www.pensions-ombudsman.org.uk", IF_UNSETTLED),
  veterans: wholeUk("Veterans UK", onGovUk("veterans-uk"), "Runs veterans' pensions and compensation"),
  elections: wholeUk(
    "Electoral Commission",
    "www.electoralcommission.org.uk",
    "Oversees elections and political money",
  ),
  privacy: wholeUk("Information Commissioner's Office (ICO)", "ico.org.uk", "Enforces data protection law"),
};
