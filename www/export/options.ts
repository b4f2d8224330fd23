export type ImageFormat = "png" | "gif" | "svg";

export interface ImageOptions {
  /** Cancels the export, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Called with the share that is done, from 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
}
