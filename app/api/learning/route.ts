import { ok, route } from "@/lib/http/route";
import { endpoints } from "@/lib/protocol/endpoints";

export const GET = route(endpoints.learning, ({ services, user }) => services.insights.learning(user.id));

export const DELETE = route(endpoints.resetLearning, ({ services, user }) =>
  ok(services.insights.resetLearning(user.id)),
);
