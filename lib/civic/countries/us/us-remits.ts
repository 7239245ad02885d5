import type { FindBody, Remit } from "../../jurisdictions/body";
import { stateOf } from "../../places/area";
import type { Topic } from "../../topics";
import { federal } from "./bodies/federal";
import { local } from "./bodies/local";
import { state } from "./bodies/state";

/** These states have no office that takes wage claims. */
const federalLaborFirst: FindBody = (place) =>
  ["AL", "FL", "GA", "LA", "MS"].includes(stateOf(place)?.code ?? "") ? federal.labor(place) : undefined;

const streets: Remit = { local: [local.works], state: [state.transport] };
const marketplace: Remit = {
  state: [state.consumer],
  national: [federal.ftc],
  regulators: [state.consumer, federal.ftc],
};

export const REMITS: Partial<Record<Topic, Remit>> = {
  roads: streets,
  streetlights: streets,
  traffic: streets,
  highways: { state: [state.transport] },
  transit: { local: [local.transit], state: [state.transit], provider: local.transit, regulators: [local.transit] },
  rail: {
    local: [local.transit],
    state: [state.transit],
    national: [federal.railroads],
    regulators: [federal.railroads],
  },
  air_travel: { national: [federal.airConsumers, federal.faa], regulators: [federal.airConsumers] },
  driver_services: { state: [state.motorVehicles] },
  waste: { local: [local.waste], state: [state.environment] },
  parks: { local: [local.parks], national: [federal.parks] },
  noise: { local: [local.nuisance] },
  planning: { local: [local.planning] },
  housing_repairs: { local: [local.housingCode] },
  social_housing: {
    local: [local.publicHousing],
    national: [federal.hud],
    provider: local.publicHousing,
    regulators: [federal.hud, local.housingCode],
  },
  rent: { regulators: [state.consumer] },
  homelessness: { local: [local.homelessness] },
  policing: { local: [local.police], state: [state.police] },
  emergency: { local: [local.fire] },
  schools: { local: [local.schools], state: [state.education], provider: local.schools, regulators: [state.education] },
  universities: { state: [state.higherEducation], regulators: [state.higherEducation, federal.education] },
  student_debt: { national: [federal.studentAid], regulators: [federal.cfpb, federal.studentAid] },
  childcare: { state: [state.childcare] },
  health_services: { state: [state.health], national: [federal.cms] },
  health_costs: { state: [state.insurance], national: [federal.cms], regulators: [state.insurance, federal.cms] },
  social_care: { state: [state.humanServices], regulators: [state.health] },
  water: {
    local: [local.water],
    state: [state.environment],
    national: [federal.epa],
    provider: local.water,
    regulators: [state.utilities, state.environment],
  },
  flooding: { local: [local.drains], state: [state.environment], national: [federal.fema] },
  energy: { local: [local.power], state: [state.utilities], provider: local.power, regulators: [state.utilities] },
  telecoms: { national: [federal.fcc], regulators: [federal.fcc, state.consumer] },
  post: { national: [federal.usps], regulators: marketplace.regulators },
  banking: { national: [federal.cfpb], regulators: [federal.cfpb, state.consumer] },
  insurance: { state: [state.insurance] },
  consumer: marketplace,
  food_safety: {
    local: [local.foodSafety],
    state: [state.health],
    national: [federal.fda],
    regulators: [local.foodSafety, federal.fda],
  },
  work: { state: [state.labor], regulators: [federalLaborFirst, state.labor, federal.labor] },
  unemployment: { state: [state.unemployment] },
  benefits: { state: [state.humanServices], national: [federal.ssa] },
  pensions: { national: [federal.ssa], regulators: [federal.labor] },
  veterans: { national: [federal.va] },
  taxes: { state: [state.taxes], national: [federal.irs], regulators: [] },
  local_taxes: { local: [local.taxes] },
  immigration: { national: [federal.uscis, federal.passports], regulators: [] },
  elections: { local: [local.elections], state: [state.elections], regulators: [] },
  environment: { state: [state.environment], national: [federal.epa], regulators: [state.environment, federal.epa] },
  animals: { local: [local.animals] },
  rights: { regulators: [federal.civilRights] },
  media: { regulators: [federal.ftc] },
  other: { regulators: [] },
};
