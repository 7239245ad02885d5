import { accountEndpoints } from "./accounts";
import { chatEndpoints } from "./chat";
import { civicEndpoints } from "./civic";
import { conversationEndpoints } from "./conversations";
import { fileEndpoints } from "./files";
import { gatewayEndpoints } from "./gateway";
import { insightEndpoints } from "./insights";
import { settingsEndpoints } from "./settings";
import { toolEndpoints } from "./tools";
import { workspaceEndpoints } from "./workspaces";

export const endpoints = {
  ...chatEndpoints,
  ...conversationEndpoints,
  ...workspaceEndpoints,
  ...civicEndpoints,
  ...fileEndpoints,
  ...insightEndpoints,
  ...settingsEndpoints,
  ...toolEndpoints,
  ...accountEndpoints,
  ...gatewayEndpoints,
};
