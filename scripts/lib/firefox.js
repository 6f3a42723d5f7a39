// Firefox for the end-to-end tests. Playwright drives only its own build of it, so this is Puppeteer.
import puppeteer from 'puppeteer-core';
import { findProgram } from './browser.js';

export function launchFirefox() {
  return puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox') });
}
