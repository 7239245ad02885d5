/** Where a roster or a look-up comes from: the setting that can move it, and its usual URL. A service's is a base URL. */
export interface Source {
  setting: string;
  url: string;
}

export interface CivicSources {
  /** The URLs and keys that have been set, by the name of the setting. */
  settings: Partial<Record<string, string>>;
  /** For one live look-up. A roster download gets longer. */
  timeoutMs: number;
}

export const DEFAULT_CIVIC_SOURCES: CivicSources = { settings: {}, timeoutMs: 8000 };

export const urlOf = ({ settings }: CivicSources, { setting, url }: Source): string => settings[setting] ?? url;
