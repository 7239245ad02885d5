import { asDepartment, type FindBody, type Remit } from "../../jurisdictions/body";
import type { Topic } from "../../topics";
import { local } from "./bodies/local";
import { national } from "./bodies/national";

// A council is an elected office, so a topic that only the council deals with has no local body here.

const streets: Remit = { state: [national.irishRoads], regulators: [] };
const atAnyLevel = (...bodies: FindBody[]): Remit => ({ national: bodies });
const nhs: Remit = {
  local: [local.health, national.healthOmbudsman],
  national: [national.healthService],
  provider: local.health,
  regulators: [local.health, national.healthOmbudsman],
};
const finance: Remit = { national: [national.fca], regulators: [national.financialOmbudsman, national.fca] };

export const REMITS: Partial<Record<Topic, Remit>> = {
  roads: streets,
  streetlights: streets,
  traffic: streets,
  highways: atAnyLevel(local.londonRoads, national.highways),
  transit: {
    local: [local.transport],
    state: [national.publicTransport],
    regulators: [local.transport, local.transportTeam, national.buses],
  },
  rail: {
    national: [national.railways, national.railRegulator],
    regulators: [national.railOmbudsman, national.railRegulator],
  },
  air_travel: atAnyLevel(national.aviation),
  driver_services: atAnyLevel(national.licences, national.drivingTests),
  waste: { regulators: [local.environmentalHealth] },
  noise: { regulators: [local.environmentalHealth] },
  planning: { regulators: [local.planning] },
  housing_repairs: { regulators: [local.environmentalHealth, national.landlords] },
  social_housing: {
    state: [national.irishHousing],
    regulators: [national.housingOmbudsman, local.environmentalHealth],
  },
  rent: { regulators: [national.landlords, local.privateRenting] },
  homelessness: { state: [national.irishHousing] },
  policing: { local: [local.police, local.commissioner], state: [local.nationalPolice] },
  emergency: { local: [local.ambulance, local.fire], state: [local.ambulance] },
  justice: { state: [national.prisons] },
  schools: {
    state: [national.irishSchools],
    regulators: [local.education, national.irishSchools, national.schoolInspectors],
  },
  universities: { regulators: [national.universities] },
  student_debt: atAnyLevel(national.studentLoans),
  childcare: { regulators: [national.schoolInspectors] },
  health_services: nhs,
  health_costs: { ...nhs, provider: undefined, regulators: [national.healthService] },
  social_care: { regulators: [national.careInspectors, national.careOmbudsman] },
  water: {
    local: [local.water, national.waterRegulator],
    national: [national.waterRegulator, national.environment],
    provider: local.water,
    regulators: [national.waterRegulator, national.waterComplaints],
  },
  flooding: {
    state: [national.irishRoads],
    national: [asDepartment(national.environment)],
    regulators: [national.environment],
  },
  energy: { national: [national.energyRegulator], regulators: [national.energyRegulator, national.energyOmbudsman] },
  telecoms: { national: [national.ofcom], regulators: [national.ofcom, national.telecomsOmbudsman] },
  post: { national: [national.royalMail, national.ofcom], regulators: [national.ofcom] },
  banking: finance,
  insurance: finance,
  consumer: {
    local: [local.tradingStandards],
    national: [national.cma],
    regulators: [local.tradingStandards, national.cma],
  },
  food_safety: {
    local: [local.environmentalHealth],
    national: [national.food],
    regulators: [local.environmentalHealth, national.food],
  },
  work: { regulators: [national.workDisputes] },
  unemployment: atAnyLevel(national.benefits),
  benefits: atAnyLevel(national.benefits, national.scottishBenefits),
  pensions: { national: [national.benefits], regulators: [national.pensionsOmbudsman] },
  veterans: atAnyLevel(national.veterans),
  taxes: atAnyLevel(national.hmrc),
  local_taxes: { state: [national.irishRates] },
  immigration: { national: [national.visas, national.passports], regulators: [] },
  elections: atAnyLevel(asDepartment(national.elections)),
  environment: atAnyLevel(national.environment),
  rights: { regulators: [national.equality, national.privacy] },
  media: { regulators: [national.ofcom] },
};
