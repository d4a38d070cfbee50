import { randomUUID } from 'node:crypto';
import { Uri, type Webview } from 'vscode';

/** The empty page that the view fills. It can load only our bundle, and can reach no network. */
export function pageOf(webview: Webview, bundles: Uri, title: string): string {
  const nonce = randomUUID();
  const address = (file: string): string => webview.asWebviewUri(Uri.joinPath(bundles, file)).toString();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}' ${webview.cspSource}`,
    'img-src blob: data:',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</title>
    <link rel="stylesheet" href="${address('webview.css')}">
    <script defer nonce="${nonce}" src="${address('webview.js')}"></script>
  </head>
  <body></body>
</html>`;
}
