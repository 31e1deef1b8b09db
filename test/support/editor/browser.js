import { chromium } from 'playwright-core';
import { findChromium } from '../../../scripts/tools/system-packages.mjs';

export function launchBrowser() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium is not on PATH. Run "npm run test:editor" to install it.');
  const loopbackOnly = [
    '--no-proxy-server',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ];
  return chromium.launch({ executablePath, args: loopbackOnly });
}
