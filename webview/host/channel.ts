import type { ToHost, ToWebview } from '../../src/protocol/messages';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost): void;
  getState(): Record<string, unknown> | undefined;
  setState(state: Record<string, unknown>): void;
};

export const editor = acquireVsCodeApi();

export function onMessage<Type extends ToWebview['type']>(
  type: Type,
  handle: (message: Extract<ToWebview, { type: Type }>) => void,
): void {
  window.addEventListener('message', ({ data, origin }: MessageEvent<ToWebview | undefined>) => {
    if (origin === window.origin && data?.type === type) handle(data as Extract<ToWebview, { type: Type }>);
  });
}
