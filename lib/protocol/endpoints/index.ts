import { accountEndpoints } from "./accounts";
import { chatEndpoints } from "./chat";
import { civicEndpoints } from "./civic";
import { conversationEndpoints } from "./conversations";
import { fileEndpoints } from "./files";
import { gatewayEndpoints } from "./gateway";
import { settingsEndpoints } from "./settings";
import { workspaceEndpoints } from "./workspaces";

export const endpoints = {
  ...chatEndpoints,
  ...conversationEndpoints,
  ...workspaceEndpoints,
  ...civicEndpoints,
  ...fileEndpoints,
  ...settingsEndpoints,
  ...accountEndpoints,
  ...gatewayEndpoints,
};
