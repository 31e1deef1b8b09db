/** Far above real use. They keep one runaway file from stalling a hook or the editor. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  lineLength: 20_000,
  nesting: 64,
  frontMatterLength: 64 * 1024,
  payloadBytes: 32 * 1024 * 1024,
} as const;

export const count = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const mebibytes = (bytes: number): string => `${bytes / 1024 / 1024} MiB`;
