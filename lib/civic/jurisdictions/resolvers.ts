import { genericResolver } from "./generic";
import type { Resolver } from "./resolver";
import { ukResolver } from "./uk/uk-resolver";
import { usResolver } from "./us/us-resolver";

export const RESOLVERS: Resolver[] = [usResolver, ukResolver];

export const resolverFor = (country: string): Resolver =>
  RESOLVERS.find((resolver) => resolver.country_code === country) ?? genericResolver(country);
