import { preload } from "react-dom";

/** The layout draws the conversation. This has the browser fetch it while the scripts are still loading. */
export default async function ConversationPage({ params }: { params: Promise<{ id: string }> }) {
  preload(`/api/conversations/${encodeURIComponent((await params).id)}`, { as: "fetch", crossOrigin: "anonymous" });
  return null;
}
