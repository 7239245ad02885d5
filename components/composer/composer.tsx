import { ArrowUp, Paperclip, Square, X } from "lucide-react";
import { useEffect, useEffectEvent, useImperativeHandle, useRef, useState, type Ref } from "react";
import { errorMessage } from "@/lib/client/api-error";
import { viewOnDemand } from "@/lib/client/on-demand";
import { t } from "@/lib/client/text/t";
import type { Attachment } from "@/lib/protocol/attachment";
import { LIMITS } from "@/lib/protocol/limits";
import { Markdown } from "../markdown/markdown";
import { preloadMessages, Thread } from "../thread/thread-on-demand";
import { cx } from "../ui/cx";
import { IconButton } from "../ui/icon-button";
import { isSendKey } from "../ui/keys";
import { Notice } from "../ui/notice";
import { FileChip, fileDetail } from "./file-chip";
import { FileTextLink } from "./file-text-link";
import { focusComposer } from "./focus-composer";
import { useDraft } from "./use-draft";
import { useFileDrop } from "./use-file-drop";
import { useSendAfterUploads } from "./use-send-after-uploads";
import { useUploads } from "./use-uploads";

const ConflictNotice = viewOnDemand(async () => (await import("../saving/conflict-notice")).ConflictNotice);

export interface ComposerHandle {
  /** Sends other text than what is typed, and leaves that where it is. */
  sendExample: (text: string) => void;
}

interface Props {
  ref?: Ref<ComposerHandle>;
  conversationId: string | null;
  placeholder: string;
  status: "loading" | "ready" | "answering";
  /** Resolves once the message is stored. If it rejects, the text comes back. */
  onSend: (text: string, attachments: Attachment[]) => Promise<void>;
  onStop: () => void;
}

/** The Markdown renderer is fetched soon after typing begins, so that it does not compete with the first token. */
const PRELOAD_MS = 120;

export function Composer({ ref, conversationId, placeholder, status, onSend, onStop }: Props) {
  const [problem, setProblem] = useState<string | null>(null);
  const { fieldRef, ...draft } = useDraft(conversationId, status !== "loading", setProblem);
  const { uploads, add, remove } = useUploads(draft, (message) =>
    setProblem((shown) => [...new Set([...(shown?.split("\n") ?? []), message])].join("\n")),
  );
  const afterUploads = useSendAfterUploads(uploads, send);
  const isDropping = useFileDrop(add);
  const picker = useRef<HTMLInputElement>(null);
  const preload = useRef<number>(undefined);
  const attachments = uploads.flatMap(({ attachment }) => attachment ?? []);
  const isReady = status === "ready" && attachments.length === uploads.length;

  function send() {
    const text = draft.read();
    if (status === "ready" && !isReady) return afterUploads.wait();
    if (!isReady || (text.trim() === "" && attachments.length === 0)) return;
    if (text.length > LIMITS.messageChars) return setProblem(t("composer.too_long", { count: LIMITS.messageChars }));
    setProblem(null);
    clearTimeout(preload.current);
    draft.send(() => onSend(text.trimEnd(), attachments)).catch((error) => setProblem(errorMessage(error)));
  }

  useImperativeHandle(ref, () => ({
    sendExample(text) {
      setProblem(null);
      preloadMessages();
      focusComposer();
      onSend(text, []).catch((error) => setProblem(errorMessage(error)));
    },
  }));

  const takeOver = useEffectEvent(() => {
    const field = fieldRef.current;
    if (!field) return;
    field.toggleAttribute("data-ready", true);
    // Files that the draft has just got back are not drawn yet, and must not be left behind.
    if (field.hasAttribute("data-send") && draft.saved.value.files.length === uploads.length) send();
    field.removeAttribute("data-send");
  });
  const isLoading = status === "loading";
  useEffect(() => {
    if (!isLoading) takeOver();
  }, [isLoading]);
  useEffect(focusComposer, []);

  const isAnswering = status === "answering";
  return (
    <>
      {draft.conflict && <ConflictNotice text={draft.saved} conflict={draft.conflict} />}
      {problem && (
        <Notice
          tone="error"
          action={
            <IconButton
              icon={X}
              label={t("common.dismiss")}
              className="-my-1.5 -me-2"
              onClick={() => setProblem(null)}
            />
          }
        >
          <span className="whitespace-pre-line">{problem}</span>
        </Notice>
      )}
      {afterUploads.isWaiting && (
        <Notice
          action={
            <IconButton icon={X} label={t("composer.hold")} className="-my-1.5 -me-2" onClick={afterUploads.cancel} />
          }
        >
          <span role="status">{t("composer.waits_for_files")}</span>
        </Notice>
      )}
      <div
        className={cx(
          "rounded-[1.625rem] border bg-raised p-2 shadow-card transition-colors has-[textarea:focus]:border-line-strong",
          isDropping && "outline-2 outline-accent outline-dashed",
        )}
      >
        {uploads.length > 0 && (
          <ul aria-label={t("files.attached")} className="flex max-h-36 flex-wrap gap-2 overflow-y-auto p-1 pb-2">
            {uploads.map(({ key, name, attachment }) => (
              <li key={key} className="max-w-full">
                <FileChip
                  name={name}
                  attachment={attachment}
                  detail={attachment ? fileDetail(attachment) : t("files.uploading")}
                >
                  {attachment && <FileTextLink file={attachment} />}
                  <IconButton icon={X} label={t("common.remove_named", { name })} onClick={() => remove(key)} />
                </FileChip>
              </li>
            ))}
          </ul>
        )}
        <div className="flex items-end gap-1">
          <IconButton
            icon={Paperclip}
            label={t("files.attach")}
            className="size-9 rounded-full!"
            onClick={() => picker.current?.click()}
          />
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            onChange={({ target }) => {
              add([...(target.files ?? [])]);
              target.value = "";
              focusComposer();
            }}
          />
          <textarea
            ref={fieldRef}
            id="composer"
            aria-label={t("composer.label")}
            dir="auto"
            rows={1}
            enterKeyHint="send"
            placeholder={isDropping ? t("files.drop") : placeholder}
            suppressHydrationWarning
            className="field-sizing-content max-h-[min(16rem,35dvh)] min-w-0 grow resize-none py-1.5 leading-6 outline-none finger:py-2.5"
            onInput={() => {
              Thread.preload();
              preload.current ??= window.setTimeout(Markdown.preload, PRELOAD_MS);
              draft.onInput();
            }}
            onKeyDown={(event) => {
              if (event.nativeEvent.isComposing) return;
              if (event.key === "Escape" && isAnswering) onStop();
              if (!isSendKey(event)) return;
              event.preventDefault();
              // An Enter that is still held down from choosing an option must not send the draft.
              if (!event.repeat) send();
            }}
            onPaste={(event) => {
              const { files, types } = event.clipboardData;
              // Office programs copy a picture of the text along with the text.
              if (files.length === 0 || (types.includes("text/plain") && types.includes("text/html"))) return;
              event.preventDefault();
              add([...files]);
            }}
          />
          <button
            type="button"
            aria-label={isAnswering ? t("composer.stop") : t("common.send")}
            title={isAnswering ? t("composer.stop") : t("common.send")}
            disabled={!isAnswering && (!isReady || (draft.isBlank && attachments.length === 0))}
            onClick={({ detail: clicks }) => {
              // The second click of a double click on Send would land on Stop.
              if (clicks > 1) return;
              if (isAnswering) onStop();
              else send();
              focusComposer();
            }}
            className="grid size-9 shrink-0 place-items-center rounded-full bg-accent text-on-accent transition-colors enabled:hover:bg-accent-strong disabled:bg-hover disabled:text-muted"
          >
            {isAnswering ? (
              <Square className="size-3.5 fill-current" aria-hidden />
            ) : (
              <ArrowUp className="size-5" aria-hidden />
            )}
          </button>
        </div>
      </div>
    </>
  );
}
