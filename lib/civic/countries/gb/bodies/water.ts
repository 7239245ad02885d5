import type { AreaTable } from "./by-area";
import * as regions from "./regions";

/** The firm that runs the sewers in most of each area. Their borders follow rivers, and smaller firms supply some tap water. */
export const WATER_FIRMS: AreaTable = [
  [
    ["Thames Water", "www.thameswater.co.uk"],
    `${regions.BERKSHIRE}, Greater London, Surrey, Oxfordshire, Buckinghamshire,
    Hertfordshire, Swindon, Luton, Crawley, Harlow, Epping Forest, Dartford, Cotswold, Basingstoke and Deane, Hart,
    Rushmoor`,
  ],
  [["Southern Water", "www.southernwater.co.uk"], `${regions.SUSSEX}, ${regions.HAMPSHIRE}, Kent, Medway`],
  [
    ["Anglian Water", "www.anglianwater.co.uk"],
    `${regions.ESSEX}, ${regions.NORTHAMPTONSHIRE}, ${regions.NORTH_LINCOLNSHIRE}, Norfolk,
    Suffolk, Cambridgeshire, Peterborough, Lincolnshire, Rutland, Bedfordshire, Bedford, Central Bedfordshire,
    Milton Keynes, North Hertfordshire`,
  ],
  [
    ["Severn Trent", "www.stwater.co.uk"],
    `${regions.WEST_MIDLANDS}, Warwickshire, Worcestershire, Gloucestershire, Shropshire,
    Telford and Wrekin, Staffordshire, Stoke-on-Trent, Derby, Derbyshire, Nottingham, Nottinghamshire, Leicester,
    Leicestershire`,
  ],
  [
    ["United Utilities", "www.unitedutilities.com"],
    `${regions.GREATER_MANCHESTER}, ${regions.MERSEYSIDE}, ${regions.CHESHIRE},
    ${regions.LANCASHIRE}, Cumbria, High Peak`,
  ],
  [
    ["Yorkshire Water", "www.yorkshirewater.com"],
    `${regions.WEST_YORKSHIRE}, ${regions.SOUTH_YORKSHIRE}, ${regions.NORTH_YORKSHIRE},
    ${regions.EAST_YORKSHIRE}, Yorkshire, Chesterfield`,
  ],
  [
    ["Northumbrian Water", "www.nwl.co.uk"],
    `${regions.TYNE_AND_WEAR}, ${regions.TEESSIDE}, Northumberland, County Durham,
    Darlington`,
  ],
  [["South West Water", "www.southwestwater.co.uk"], `${regions.DEVON}, Cornwall, Isles of Scilly`],
  [
    ["Wessex Water", "www.wessexwater.co.uk"],
    `${regions.DORSET}, Somerset, Wiltshire, Bristol, North Somerset,
    Bath and North East Somerset, South Gloucestershire`,
  ],
  [["Welsh Water (Dŵr Cymru)", "www.dwrcymru.com"], "Wales, Herefordshire"],
  [["Scottish Water", "www.scottishwater.co.uk"], "Scotland"],
  [["Northern Ireland Water (NI Water)", "www.niwater.com"], "Northern Ireland"],
];
