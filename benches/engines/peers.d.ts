// The peers' builds are imported by file name, which their own declarations do not cover.
declare module '*.mjs';
