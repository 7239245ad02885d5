import { startEncoderThread, type EncoderThread } from "./start-encoder-thread";

// On globalThis, because a bundle can hold a second copy of this module.
const holder = globalThis as { askbackEncoderThread?: EncoderThread };

/** onnxruntime loads only once in a process, so all encoders share one thread, which lasts until the process ends. */
export function sharedThread(folder: string): EncoderThread {
  if (holder.askbackEncoderThread) return holder.askbackEncoderThread;
  const thread = startEncoderThread(folder);
  void thread.ended.then(() => delete holder.askbackEncoderThread);
  return (holder.askbackEncoderThread = thread);
}
