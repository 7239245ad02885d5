import type { Listing } from "../../jurisdictions/body";

// By the province's postal abbreviation. One that is left out gets the role's name.

export const TENANCY: Record<string, Listing> = {
  AB: ["Residential Tenancy Dispute Resolution Service, Alberta", "www.alberta.ca"],
  BC: ["Residential Tenancy Branch, British Columbia", "www2.gov.bc.ca"],
  MB: ["Residential Tenancies Branch, Manitoba", "www.gov.mb.ca"],
  ON: ["Landlord and Tenant Board, Ontario", "tribunalsontario.ca/ltb"],
  QC: ["Tribunal administratif du logement (TAL)", "www.tal.gouv.qc.ca"],
  SK: ["Office of Residential Tenancies, Saskatchewan", "www.saskatchewan.ca"],
};

export const HEALTH: Record<string, Listing> = {
  AB: ["Alberta Health Services (AHS)", "www.albertahealthservices.ca"],
  BC: ["British Columbia Ministry of Health", "www2.gov.bc.ca"],
  MB: ["Shared Health, Manitoba", "sharedhealthmb.ca"],
  NL: ["NL Health Services", "nlhealthservices.ca"],
  NS: ["Nova Scotia Health", "www.nshealth.ca"],
  ON: ["Ontario Health", "www.ontariohealth.ca"],
  PE: ["Health PEI", "www.princeedwardisland.ca"],
  QC: ["Santé Québec", "www.quebec.ca"],
  SK: ["Saskatchewan Health Authority", "www.saskhealthauthority.ca"],
};

export const ENERGY: Record<string, Listing> = {
  AB: ["Alberta Utilities Commission", "www.auc.ab.ca"],
  BC: ["British Columbia Utilities Commission", "www.bcuc.com"],
  MB: ["Manitoba Public Utilities Board", "www.pubmanitoba.ca"],
  NB: ["New Brunswick Energy and Utilities Board", "nbeub.ca"],
  NS: ["Nova Scotia Energy Board"],
  ON: ["Ontario Energy Board (OEB)", "www.oeb.ca"],
  QC: ["Régie de l'énergie", "www.regie-energie.qc.ca"],
};

export const CONSUMER: Record<string, Listing> = {
  BC: ["Consumer Protection BC", "www.consumerprotectionbc.ca"],
  ON: ["Consumer Protection Ontario", "www.ontario.ca/page/consumer-protection-ontario"],
  QC: ["Office de la protection du consommateur (OPC)", "www.opc.gouv.qc.ca"],
};

export const WORK: Record<string, Listing> = {
  BC: ["Employment Standards Branch, British Columbia", "www2.gov.bc.ca"],
  ON: ["Ontario Ministry of Labour", "www.ontario.ca"],
  QC: [
    "Commission des normes, de l'équité, de la santé et de la sécurité du travail (CNESST)",
    "www.cnesst.gouv.qc.ca",
  ],
};

export const LICENCES: Record<string, Listing> = {
  BC: ["Insurance Corporation of British Columbia (ICBC)", "www.icbc.com"],
  MB: ["Manitoba Public Insurance (MPI)", "www.mpi.mb.ca"],
  ON: ["ServiceOntario", "www.ontario.ca/page/serviceontario"],
  QC: ["Société de l'assurance automobile du Québec (SAAQ)", "saaq.gouv.qc.ca"],
  SK: ["Saskatchewan Government Insurance (SGI)", "sgi.sk.ca"],
};

export const INSURANCE: Record<string, Listing> = {
  BC: ["BC Financial Services Authority (BCFSA)", "www.bcfsa.ca"],
  ON: ["Financial Services Regulatory Authority of Ontario (FSRA)", "www.fsrao.ca"],
  QC: ["Autorité des marchés financiers (AMF)", "lautorite.qc.ca"],
};
