import type { AreaTable } from "./by-area";
import * as regions from "./regions";

export const AMBULANCE_SERVICES: AreaTable = [
  [["London Ambulance Service", "www.londonambulance.nhs.uk"], "Greater London"],
  [
    ["North West Ambulance Service", "www.nwas.nhs.uk"],
    `${regions.GREATER_MANCHESTER}, ${regions.MERSEYSIDE}, ${regions.CHESHIRE}, ${regions.LANCASHIRE}, Cumbria`,
  ],
  [
    ["North East Ambulance Service", "www.neas.nhs.uk"],
    `${regions.TYNE_AND_WEAR}, ${regions.TEESSIDE}, Northumberland, County Durham, Darlington`,
  ],
  [
    ["Yorkshire Ambulance Service", "www.yas.nhs.uk"],
    `${regions.WEST_YORKSHIRE}, ${regions.SOUTH_YORKSHIRE}, ${regions.NORTH_YORKSHIRE}, ${regions.EAST_YORKSHIRE}, Yorkshire`,
  ],
  [
    ["East Midlands Ambulance Service", "www.emas.nhs.uk"],
    `${regions.NORTH_LINCOLNSHIRE}, ${regions.NORTHAMPTONSHIRE}, Lincolnshire, Derby, Derbyshire, Nottingham,
    Nottinghamshire, Leicester, Leicestershire, Rutland`,
  ],
  [
    ["West Midlands Ambulance Service", "wmas.nhs.uk"],
    `${regions.WEST_MIDLANDS}, Warwickshire, Worcestershire, Herefordshire, Shropshire, Telford and Wrekin,
    Staffordshire, Stoke-on-Trent`,
  ],
  [
    ["East of England Ambulance Service", "www.eastamb.nhs.uk"],
    `${regions.ESSEX}, ${regions.BEDFORDSHIRE}, Hertfordshire, Cambridgeshire, Peterborough, Norfolk, Suffolk`,
  ],
  [
    ["South Central Ambulance Service", "www.scas.nhs.uk"],
    `${regions.BERKSHIRE}, Buckinghamshire, Milton Keynes, Oxfordshire, Hampshire, Portsmouth, Southampton`,
  ],
  [["South East Coast Ambulance Service", "www.secamb.nhs.uk"], `${regions.SUSSEX}, Surrey, Kent, Medway`],
  [
    ["South Western Ambulance Service", "www.swast.nhs.uk"],
    `${regions.DEVON}, ${regions.DORSET}, Cornwall, Isles of Scilly, Somerset, North Somerset, Bristol,
    Bath and North East Somerset, South Gloucestershire, Gloucestershire, Wiltshire, Swindon`,
  ],
  [["Isle of Wight NHS Trust", "www.iow.nhs.uk"], "Isle of Wight"],
  [["Welsh Ambulance Service", "ambulance.nhs.wales"], "Wales"],
  [["Scottish Ambulance Service", "www.scottishambulance.com"], "Scotland"],
  [["Northern Ireland Ambulance Service", "nias.hscni.net"], "Northern Ireland"],
];
