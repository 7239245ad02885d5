import type { Services } from "@/lib/server/create-services";

// Next bundles the routes apart from the server that starts it, so a global is the one thing that both can reach.
const holder = globalThis as { askbackServices?: Services };

export function provideServices(services: Services): void {
  holder.askbackServices = services;
}

export function currentServices(): Services {
  if (!holder.askbackServices) throw new Error("Start Askback with `npm start` or `npm run dev`, and not with `next`.");
  return holder.askbackServices;
}
