import { chromium } from 'playwright-core';
import { findProgram } from './server.mjs';
import { PATIENCE } from './until.mjs';

/** A page that reaches nothing but this machine. */
export async function openPage(options = {}) {
  const browser = await chromium.launch({
    executablePath: findProgram('CHROMIUM', 'chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE);
  return { browser, page: await context.newPage() };
}
