import { everywhere } from "../../../jurisdictions/body";

const agency = (name: string, site: string, why: string) => everywhere("federal", [name, site], why);

export const federal = {
  airConsumers: agency(
    "US Office of Aviation Consumer Protection",
    "www.transportation.gov/airconsumer",
    "Takes complaints about airlines",
  ),
  cfpb: agency(
    "Consumer Financial Protection Bureau (CFPB)",
    "www.consumerfinance.gov",
    "Takes complaints about banks and lenders",
  ),
  civilRights: agency(
    "Civil Rights Division, US Department of Justice",
    "civilrights.justice.gov",
    "Enforces civil rights laws",
  ),
  cms: agency(
    "Centers for Medicare & Medicaid Services (CMS)",
    "www.cms.gov",
    "Runs Medicare and oversees health plans",
  ),
  education: agency("US Department of Education", "www.ed.gov", "Oversees colleges that take federal aid"),
  epa: agency("Environmental Protection Agency (EPA)", "www.epa.gov", "Enforces federal pollution laws"),
  faa: agency("Federal Aviation Administration (FAA)", "www.faa.gov", "Regulates flight paths and air safety"),
  fcc: agency(
    "Federal Communications Commission (FCC)",
    "consumercomplaints.fcc.gov",
    "Regulates phone, internet and TV providers",
  ),
  fda: agency("Food and Drug Administration (FDA)", "www.fda.gov", "Regulates packaged food and medicines"),
  fema: agency("Federal Emergency Management Agency (FEMA)", "www.fema.gov", "Runs disaster aid and flood insurance"),
  ftc: agency("Federal Trade Commission (FTC)", "www.ftc.gov", "Acts against unfair and deceptive business"),
  hud: agency(
    "US Department of Housing and Urban Development (HUD)",
    "www.hud.gov",
    "Funds and inspects public housing",
  ),
  irs: agency("Internal Revenue Service (IRS)", "www.irs.gov", "Collects federal taxes"),
  labor: agency("US Department of Labor (DOL)", "www.dol.gov", "Enforces federal pay, safety and pension laws"),
  parks: agency("National Park Service (NPS)", "www.nps.gov", "Runs the national parks"),
  passports: agency(
    "Bureau of Consular Affairs, US Department of State",
    "travel.state.gov",
    "Issues passports and visas",
  ),
  railroads: agency(
    "Federal Railroad Administration (FRA)",
    "railroads.dot.gov",
    "Oversees railroads, Amtrak included",
  ),
  ssa: agency("Social Security Administration (SSA)", "www.ssa.gov", "Pays federal retirement and disability benefits"),
  studentAid: agency("Federal Student Aid (FSA)", "studentaid.gov", "Runs federal student loans"),
  uscis: agency("US Citizenship and Immigration Services (USCIS)", "www.uscis.gov", "Decides immigration applications"),
  usps: agency("US Postal Service (USPS)", "www.usps.com", "Delivers the mail"),
  va: agency("Department of Veterans Affairs (VA)", "www.va.gov", "Runs veterans' health care and benefits"),
};
