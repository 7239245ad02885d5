import type { TargetType } from "@/lib/protocol/civic";
import type { Topic } from "../topics";

type Private = Exclude<TargetType, "government">;

export const HEADS: Record<Private, string> = {
  corporate: "Chief executive",
  institutional: "Head",
  other: "Leadership",
};

const LANDLORD = "Your landlord or property manager";
const UTILITY = "Chief executive of your utility";
const OPERATOR = "Chief executive of the transport operator";

/** Who to write to when the complaint does not name the organisation. */
export const UNNAMED_HEADS: Record<Private, Partial<Record<Topic, string>> & { other: string }> = {
  corporate: {
    rent: LANDLORD,
    housing_repairs: LANDLORD,
    social_housing: LANDLORD,
    energy: UTILITY,
    water: UTILITY,
    transit: OPERATOR,
    rail: OPERATOR,
    student_debt: "Chief executive of your loan servicer",
    childcare: "Owner of your childcare provider",
    health_costs: "Chief executive of your insurer or drug company",
    health_services: "Manager of the practice or clinic",
    social_care: "Manager of the care provider",
    air_travel: "Chief executive of the airline",
    work: "Your employer's management",
    telecoms: "Chief executive of your provider",
    banking: "Chief executive of your bank or lender",
    insurance: "Chief executive of your insurer",
    food_safety: "Owner of the business",
    noise: "Owner of the business",
    environment: "Chief executive of the company responsible",
    planning: "Chief executive of the developer",
    other: "Chief executive of the company",
  },
  institutional: {
    universities: "Head of your university or college",
    schools: "Your school's head and its board",
    health_services: "Chief executive of your hospital or clinic",
    other: "Head of the institution",
  },
  other: {
    social_housing: "Chief executive of your housing association",
    other: "Board or leadership of the organisation",
  },
};
