import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';
import { editorLanguage } from '../projects/project';

export type Surface = 'sidebar' | 'tab';

/** The page holds no stored text, and may load nothing but our own script, styles and font. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri, surface: Surface): void {
  const dist = vscode.Uri.joinPath(extensionUri, 'dist');
  const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, name)).toString();
  const nonce = randomBytes(18).toString('base64');
  const policy = [
    "default-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    `font-src ${webview.cspSource}`,
  ];
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="${editorLanguage()}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Carryover</title>
    <link rel="stylesheet" nonce="${nonce}" href="${address('webview.css')}">
  </head>
  <body data-surface="${surface}">
    <script nonce="${nonce}" src="${address('webview.js')}"></script>
  </body>
</html>`;
}
