import { type FindBody, listed, type Listing, role } from "../../../jurisdictions/body";
import { stateOf } from "../../../places/area";
import { ATTORNEYS_GENERAL, INSURANCE, UTILITY_COMMISSIONS } from "./state-consumer";
import { ENVIRONMENT, HEALTH } from "./state-health";
import { MOTOR_VEHICLES, STATEWIDE_TRANSIT, TRANSPORT } from "./state-transport";
import { LABOR, UNEMPLOYMENT } from "./state-work";

function agency(name: string, why: string, table: Record<string, Listing> = {}): FindBody {
  return (place) => {
    const area = stateOf(place);
    const listing = table[area?.code ?? ""];
    return listing ? listed("state", listing, why) : role("state", name, why, area ?? "state");
  };
}

export const state = {
  utilities: agency("Utility commission", "Regulates privately owned utilities", UTILITY_COMMISSIONS),
  unemployment: agency("Unemployment agency", "Pays unemployment benefits", UNEMPLOYMENT),
  transport: agency("Transportation department", "Runs the state's highways", TRANSPORT),
  transit: agency("Transportation department", "Funds or runs the state's buses and trains", {
    ...TRANSPORT,
    ...STATEWIDE_TRANSIT,
  }),
  environment: agency("Environmental agency", "Enforces the state's air and water rules", ENVIRONMENT),
  motorVehicles: agency("Motor vehicle agency", "Issues driver's licenses", MOTOR_VEHICLES),
  insurance: agency("Insurance department", "Regulates insurers", INSURANCE),
  labor: agency("Labor department", "The state's agency for workers and pay", LABOR),
  health: agency("Health department", "Oversees the state's health services", HEALTH),
  consumer: agency("Attorney general's consumer office", "Takes consumers' and tenants' complaints", ATTORNEYS_GENERAL),
  education: agency("State education agency", "Oversees the school districts"),
  higherEducation: agency("Higher education agency", "Oversees colleges and universities"),
  childcare: agency("Child care licensing office", "Licenses and inspects child care"),
  humanServices: agency("Human services agency", "Runs the state's benefits and care services"),
  police: agency("State police", "Polices the state"),
  taxes: agency("State tax agency", "Collects the state's taxes"),
  elections: agency("State election office", "Oversees the voting"),
};
