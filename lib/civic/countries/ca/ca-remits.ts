import type { Remit } from "../../jurisdictions/body";
import type { Topic } from "../../topics";
import { federal, municipal, provincial } from "./bodies";

const streets: Remit = { local: [municipal.works], state: [provincial.transport] };
const serviceCanada: Remit = { national: [federal.serviceCanada] };

export const REMITS: Partial<Record<Topic, Remit>> = {
  roads: streets,
  streetlights: streets,
  traffic: streets,
  highways: { state: [provincial.transport] },
  transit: { local: [municipal.transit], state: [provincial.transport], provider: municipal.transit },
  rail: { local: [municipal.transit], national: [federal.transport], regulators: [federal.transport] },
  air_travel: { national: [federal.transport] },
  driver_services: { state: [provincial.licences] },
  noise: { local: [municipal.bylaws] },
  planning: { regulators: [municipal.bylaws] },
  housing_repairs: {
    local: [municipal.propertyStandards],
    state: [provincial.tenancy],
    regulators: [municipal.propertyStandards, provincial.tenancy],
  },
  rent: { regulators: [provincial.tenancy] },
  policing: { local: [municipal.police] },
  schools: { local: [municipal.schools], provider: municipal.schools, regulators: [] },
  health_services: { state: [provincial.health] },
  health_costs: { state: [provincial.health] },
  water: { local: [municipal.water], state: [provincial.environment] },
  energy: { state: [provincial.energy] },
  telecoms: { national: [federal.crtc], regulators: [federal.ccts, federal.crtc] },
  post: { national: [federal.post], regulators: [provincial.consumer] },
  banking: { national: [federal.fcac], regulators: [federal.obsi, federal.fcac] },
  insurance: { state: [provincial.insurance] },
  consumer: {
    state: [provincial.consumer],
    national: [federal.competition],
    regulators: [provincial.consumer, federal.competition],
  },
  food_safety: {
    local: [municipal.publicHealth],
    national: [federal.food],
    regulators: [municipal.publicHealth, federal.food],
  },
  work: { state: [provincial.work] },
  unemployment: serviceCanada,
  pensions: serviceCanada,
  veterans: { national: [federal.veterans] },
  taxes: { national: [federal.revenue] },
  immigration: { national: [federal.immigration] },
  environment: { state: [provincial.environment], national: [federal.environment] },
  rights: { regulators: [federal.privacy] },
  media: { regulators: [federal.crtc] },
};
