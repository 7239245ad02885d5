import type { Topic } from "../topics";

/** What the options of a question call those who could answer for a topic. */
interface PartyLabels {
  company?: string;
  institution?: string;
  /** The state's part, where "policy" would be too vague. */
  state?: string;
  /** Its lowest level is one institution or company, and not a town. */
  noTown?: boolean;
}

const LANDLORD = { company: "The landlord" };
const OPERATOR = { company: "The operator" };
const UTILITY = { company: "The utility company" };

export const PARTY_LABELS: Partial<Record<Topic, PartyLabels>> = {
  rent: LANDLORD,
  housing_repairs: LANDLORD,
  social_housing: LANDLORD,
  transit: OPERATOR,
  rail: OPERATOR,
  water: UTILITY,
  energy: UTILITY,
  student_debt: { company: "The loan company", noTown: true },
  universities: { institution: "One university", state: "The state university system", noTown: true },
  schools: { institution: "One school or its board" },
  childcare: { company: "The provider" },
  telecoms: { company: "The provider" },
  health_costs: { company: "The insurer or drug company", noTown: true },
  health_services: { institution: "One hospital or clinic", noTown: true },
  air_travel: { company: "The airline", noTown: true },
  work: { company: "The employer", noTown: true },
  consumer: { company: "The company", noTown: true },
  banking: { company: "The bank or lender", noTown: true },
  insurance: { company: "The insurer", noTown: true },
  environment: { company: "The polluter" },
  planning: { company: "The developer" },
};
