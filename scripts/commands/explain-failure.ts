import { isAppError } from "@/lib/protocol/app-error";
import { codeOf } from "@/lib/store/store-errors";

const ADVICE: [codes: RegExp, advice: string][] = [
  [/MODULE_NOT_FOUND$|^ERR_DLOPEN_FAILED$/, "install Askback again with this version of Node"],
  [/^(EACCES|EPERM|EROFS)$/, "let this user write there, or set another DATA_DIR or MODEL_DIR"],
  [/^(ENOSPC|EDQUOT)$/, "free some disk space and try again"],
  [/^E[MN]FILE$/, "raise the limit on open files, as with `ulimit -n 4096`"],
];

/** One line for any error, foreseen or not. */
export function explainFailure(error: unknown): string {
  if (isAppError(error)) return error.message;
  const [said = ""] = (error instanceof Error ? error.message : String(error)).trim().split(/\r?\n/);
  const advice =
    ADVICE.find(([codes]) => codes.test(codeOf(error)))?.[1] ??
    "run `askback doctor`, or set LOG_LEVEL=debug to see the whole error";
  return `Askback cannot go on (${said.replace(/\.$/, "") || codeOf(error)}), so ${advice}.`;
}
