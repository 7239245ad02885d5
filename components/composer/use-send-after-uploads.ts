import { useEffect, useEffectEvent, useState } from "react";

/**
 * Enter during an upload sends the message once its files are in. If one is refused or removed meanwhile, the message
 * would go without it, so it stays.
 */
export function useSendAfterUploads(uploads: { key: string; attachment: unknown }[], send: () => void) {
  const [request, setRequest] = useState<{ keys: string[]; isDue: boolean } | null>(null);
  if (request && !request.isDue) {
    if (request.keys.some((key) => !uploads.some((upload) => upload.key === key))) setRequest(null);
    else if (uploads.every(({ attachment }) => attachment)) setRequest({ ...request, isDue: true });
  }
  const sendNow = useEffectEvent(send);
  useEffect(() => {
    if (request?.isDue) sendNow();
  }, [request]);

  return {
    isWaiting: request?.isDue === false,
    wait: () => setRequest({ keys: uploads.map(({ key }) => key), isDue: false }),
    cancel: () => setRequest(null),
  };
}
