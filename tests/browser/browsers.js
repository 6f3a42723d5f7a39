// The three browsers, for a test that runs in each.
import { launchFirefox } from '../../scripts/lib/firefox.js';
import { launchWebKit, skipWebKit } from '../../scripts/lib/webkit.js';
import { blank } from './support.js';

/** Each has its name, whether to skip it, and what opens a page of it for a test. */
export const BROWSERS = [
  ['Chromium', false, () => blank()],
  ['Firefox', false, async (t) => {
    const firefox = await launchFirefox();
    t.after(() => firefox.close());
    return firefox.newPage();
  }],
  ['WebKit', skipWebKit, async (t) => {
    const webkit = await launchWebKit();
    t.after(webkit.close);
    return webkit;
  }],
];
