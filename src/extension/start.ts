import type { ExtensionContext } from 'vscode';
import { loadBundle } from '../store/cache/code';
import type * as Extension from './extension';

/** Compiling the extension is most of its activation, so what V8 compiled the last time is used again. */
export function activate(context: ExtensionContext): void {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would copy every export of the API
  const provided = { vscode: require('vscode') as unknown };
  (loadBundle('extension-main.js', provided) as typeof Extension).activate(context);
}
