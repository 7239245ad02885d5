import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.builtInModels, ({ services }) => services.modelServer.builtInModels.list());

export const POST = route(endpoints.changeBuiltInModel, ({ services, body }) =>
  services.modelServer.builtInModels.act(body),
);
