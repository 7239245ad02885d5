import type { Topic } from "../topics";
import type { TopicName } from "./topics";

const TOPIC_OF: Record<TopicName, Topic> = {
  housing: "rent",
  homelessness: "homelessness",
  "student debt": "student_debt",
  "higher education": "universities",
  schools: "schools",
  childcare: "childcare",
  healthcare: "health_costs",
  hospitals: "health_services",
  roads: "roads",
  "public transport": "transit",
  "air travel": "air_travel",
  policing: "policing",
  justice: "justice",
  guns: "guns",
  work: "work",
  utilities: "energy",
  internet: "telecoms",
  environment: "environment",
  waste: "waste",
  "public spaces": "parks",
  planning: "planning",
  taxes: "taxes",
  benefits: "benefits",
  immigration: "immigration",
  elections: "elections",
  veterans: "veterans",
  "animal welfare": "animals",
  associations: "other",
  "consumer rights": "consumer",
};

/** The nearest topic to one of the word lists' coarser ones. */
export const topicOf = (name: TopicName | undefined): Topic => (name ? TOPIC_OF[name] : "other");
