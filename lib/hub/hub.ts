/** Hugging Face, or a mirror of it. */
export interface Hub {
  endpoint: string;
  token?: string | undefined;
}

export interface HubFile {
  /** As `owner/name`. */
  repo: string;
  file: string;
  hub: Hub;
}

export interface DownloadProgress {
  step: "downloading" | "checking";
  doneBytes: number;
  totalBytes: number | null;
}
