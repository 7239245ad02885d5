import type { AreaTable } from "./by-area";
import * as regions from "./regions";

/** Where there is none, the council plans the buses. */
export const TRANSPORT_BODIES: AreaTable = [
  [["Transport for London (TfL)", "tfl.gov.uk"], "Greater London"],
  [["Transport for Greater Manchester (TfGM)", "tfgm.com"], regions.GREATER_MANCHESTER],
  [["Merseytravel", "www.merseytravel.gov.uk"], `${regions.MERSEYSIDE}, Halton`],
  [["Transport for West Midlands (TfWM)", "www.tfwm.org.uk"], regions.WEST_MIDLANDS],
  [["West Yorkshire Combined Authority", "www.westyorks-ca.gov.uk"], regions.WEST_YORKSHIRE],
  [["South Yorkshire Mayoral Combined Authority", "www.southyorkshire-ca.gov.uk"], regions.SOUTH_YORKSHIRE],
  [["Nexus", "www.nexus.org.uk"], regions.TYNE_AND_WEAR],
  [["Tees Valley Combined Authority", "teesvalley-ca.gov.uk"], `${regions.TEESSIDE}, Darlington`],
  [
    ["West of England Combined Authority", "www.westofengland-ca.gov.uk"],
    "Bristol, Bath and North East Somerset, South Gloucestershire",
  ],
  [
    ["Cambridgeshire and Peterborough Combined Authority", "cambridgeshirepeterborough-ca.gov.uk"],
    "Cambridgeshire, Peterborough",
  ],
  [
    ["East Midlands Combined County Authority", "www.eastmidlands-cca.gov.uk"],
    "Derby, Derbyshire, Nottingham, Nottinghamshire",
  ],
  [
    ["Strathclyde Partnership for Transport (SPT)", "www.spt.co.uk"],
    `Glasgow City, East Dunbartonshire, West Dunbartonshire, East Renfrewshire,
    Renfrewshire, Inverclyde, North Lanarkshire, South Lanarkshire, East Ayrshire, North Ayrshire, South Ayrshire`,
  ],
  [["Lothian Buses", "www.lothianbuses.com"], "Edinburgh"],
  [["Cardiff Bus", "www.cardiffbus.com"], "Cardiff"],
  [["Translink", "www.translink.co.uk"], "Northern Ireland"],
];

/** The mayors of London and of the combined authorities. */
export const MAYORS: AreaTable = [
  [["Mayor of London"], "Greater London"],
  [["Mayor of Greater Manchester"], regions.GREATER_MANCHESTER],
  [["Mayor of the Liverpool City Region"], `${regions.MERSEYSIDE}, Halton`],
  [["Mayor of the West Midlands"], regions.WEST_MIDLANDS],
  [["Mayor of West Yorkshire"], regions.WEST_YORKSHIRE],
  [["Mayor of South Yorkshire"], regions.SOUTH_YORKSHIRE],
  [["Mayor of York and North Yorkshire"], regions.NORTH_YORKSHIRE],
  [["Mayor of Hull and East Yorkshire"], regions.EAST_YORKSHIRE],
  [["Mayor of Greater Lincolnshire"], `${regions.NORTH_LINCOLNSHIRE}, Lincolnshire`],
  [["Mayor of the North East"], `${regions.TYNE_AND_WEAR}, Northumberland, County Durham`],
  [["Mayor of the Tees Valley"], `${regions.TEESSIDE}, Darlington`],
  [["Mayor of the West of England"], "Bristol, Bath and North East Somerset, South Gloucestershire"],
  [["Mayor of Cambridgeshire and Peterborough"], "Cambridgeshire, Peterborough"],
  [["Mayor of the East Midlands"], "Derby, Derbyshire, Nottingham, Nottinghamshire"],
];
