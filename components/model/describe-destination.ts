import { sentences, t } from "@/lib/client/text/t";
import type { ModelInfo } from "@/lib/protocol/model-status";
import type { Session } from "@/lib/protocol/session";

type Route = Pick<ModelInfo, "destination"> & { quick: ModelInfo | null };

/** With accounts, the server is seldom the computer that the person is sitting at. */
export function describeDestination({ destination, quick }: Route, auth: Session["auth"] | undefined): string {
  if (quick?.destination && quick.destination !== destination) {
    const answers = destination
      ? t("model.answers_from", { host: destination })
      : t("model.answers_from_here", { auth });
    return sentences(answers, t("model.also_goes_to", { host: quick.destination }));
  }
  return destination ? t("model.goes_to", { host: destination }) : t("model.stays", { auth });
}
