import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.modelStatus, ({ services: { model, encoderState } }) => ({
  model: model.info(),
  status: model.state(),
  encoder: encoderState(),
}));
