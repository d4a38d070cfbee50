import { chromium } from 'playwright-core';
import { findProgram } from './server.mjs';

/** Generous, because every wait ends as soon as its condition holds. */
export const PATIENCE = 90_000;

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

/** Repeats an attempt until it gives something truthy without throwing. */
export async function until(attempt, what = String(attempt)) {
  const deadline = Date.now() + PATIENCE;
  for (let cause; ; await new Promise((resolve) => setTimeout(resolve, 100))) {
    try {
      const outcome = await attempt();
      if (outcome) return outcome;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`, { cause });
  }
}
