import { route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.modelStatus, async ({ services, chat }) => ({
  ...services.modelServer.statusFor(await chat.preferences()),
  encoder: services.encoderState(),
}));
