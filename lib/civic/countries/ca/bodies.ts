import { asDepartment, everywhere, type FindBody, listed, type Listing, role } from "../../jurisdictions/body";
import { stateOf } from "../../places/area";
import { municipalityOf } from "./municipality-of";
import * as tables from "./provincial-bodies";
import { TRANSIT } from "./transit-agencies";

function inCity(name: string, why: string, table: Record<string, Listing> = {}): FindBody {
  return (place) => {
    const city = municipalityOf(place);
    const listing = table[city?.id ?? ""];
    return listing ? listed("municipal", listing, why) : role("municipal", name, why, city ?? "municipality");
  };
}

function inProvince(name: string, why: string, table: Record<string, Listing> = {}): FindBody {
  return (place) => {
    const province = stateOf(place);
    const listing = table[province?.code ?? ""];
    return listing ? listed("provincial", listing, why) : role("provincial", name, why, province ?? "province");
  };
}

const agency = (name: string, site: string, why: string) => everywhere("federal", [name, site], why);

export const municipal = {
  transit: inCity("Transit agency", "Runs the buses and local trains", TRANSIT),
  works: asDepartment(inCity("Public works department", "Maintains the streets")),
  water: asDepartment(inCity("Water utility", "Supplies the water")),
  bylaws: asDepartment(inCity("Bylaw enforcement", "Enforces noise, nuisance and building bylaws")),
  propertyStandards: inCity("Property standards enforcement", "Inspects rented homes and orders repairs"),
  police: asDepartment(inCity("Police service", "Polices the area")),
  schools: inCity("School board or service centre", "Runs the public schools"),
  publicHealth: inCity("Food safety inspectors", "Inspect restaurants and food stores"),
};

export const provincial = {
  tenancy: inProvince("Residential tenancies office", "Settles disputes between tenants and landlords", tables.TENANCY),
  health: inProvince("Health ministry", "Runs or funds public health care", tables.HEALTH),
  energy: inProvince("Utilities regulator", "Regulates electricity and gas", tables.ENERGY),
  consumer: inProvince("Consumer protection office", "Takes consumers' complaints", tables.CONSUMER),
  work: inProvince("Employment standards office", "Enforces rules on pay and conditions", tables.WORK),
  licences: inProvince("Driver licensing office", "Issues driver's licences", tables.LICENCES),
  insurance: inProvince("Insurance regulator", "Regulates insurers' conduct", tables.INSURANCE),
  transport: inProvince("Transportation ministry", "Runs the highways and funds transit"),
  environment: inProvince("Environment ministry", "Enforces air and water rules"),
};

export const federal = {
  ccts: agency(
    "Commission for Complaints for Telecom-television Services (CCTS)",
    "www.ccts-cprst.ca",
    "Resolves complaints about providers",
  ),
  competition: agency("Competition Bureau", "competition-bureau.canada.ca", "Acts against deceptive business"),
  crtc: agency(
    "Canadian Radio-television and Telecommunications Commission (CRTC)",
    "crtc.gc.ca",
    "Regulates phones, internet and broadcasting",
  ),
  environment: agency(
    "Environment and Climate Change Canada",
    "www.canada.ca/en/environment-climate-change.html",
    "Enforces federal pollution laws",
  ),
  fcac: agency(
    "Financial Consumer Agency of Canada (FCAC)",
    "www.canada.ca/en/financial-consumer-agency.html",
    "Supervises how banks treat customers",
  ),
  food: agency("Canadian Food Inspection Agency (CFIA)", "inspection.canada.ca", "Regulates packaged food"),
  immigration: agency(
    "Immigration, Refugees and Citizenship Canada (IRCC)",
    "www.canada.ca/en/immigration-refugees-citizenship.html",
    "Decides visas, citizenship and passports",
  ),
  obsi: agency(
    "Ombudsman for Banking Services and Investments (OBSI)",
    "www.obsi.ca",
    "Reviews complaints that a bank does not put right",
  ),
  post: agency("Canada Post", "www.canadapost-postescanada.ca", "Delivers the mail"),
  privacy: agency(
    "Office of the Privacy Commissioner of Canada",
    "www.priv.gc.ca",
    "Investigates misuse of personal data",
  ),
  revenue: agency("Canada Revenue Agency (CRA)", "www.canada.ca/en/revenue-agency.html", "Collects federal taxes"),
  serviceCanada: agency(
    "Service Canada",
    "www.canada.ca/en/employment-social-development/corporate/portfolio/service-canada.html",
    "Pays Employment Insurance and federal pensions",
  ),
  transport: agency("Canadian Transportation Agency", "otc-cta.gc.ca", "Takes air and rail passengers' complaints"),
  veterans: agency("Veterans Affairs Canada", "www.veterans.gc.ca", "Runs veterans' benefits"),
};
